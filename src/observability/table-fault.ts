/** What a pack reports about its own table. A table's reader sees no customer, so the words may be logged. */
export class TableFault extends Error {
  override name = "TableFault";

  constructor(cause: unknown) {
    super(cause instanceof Error ? cause.message : String(cause), { cause });
  }
}
