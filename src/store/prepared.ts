import type { Compilable, CompiledQuery } from "kysely";
import type { Database } from "./tables.ts";

/** Runs a query, and resolves with its first row. */
export type Prepared<Values, Row> = (db: Database, values: Values) => Promise<Row | undefined>;

/**
 * For a query that every turn runs: building one costs as much as running it, so it is built once for each
 * connection. `build` is given stand-ins, which it must pass on as they are.
 */
export function prepared<Values extends object, Row>(
  build: (db: Database, values: Values) => Compilable<Row>,
): Prepared<Values, Row> {
  const queries = new WeakMap<Database, CompiledQuery<Row>>();
  const standIns = new Proxy({}, { get: (_, name) => new StandIn(name) }) as Values;

  return async (db, values) => {
    const query = queries.get(db) ?? build(db, standIns).compile();
    queries.set(db, query);
    const parameters = query.parameters.map((each) =>
      each instanceof StandIn ? values[each.name as keyof Values] : each,
    );
    return (await db.executeQuery<Row>({ ...query, parameters })).rows[0];
  };
}

class StandIn {
  readonly name: PropertyKey;

  constructor(name: PropertyKey) {
    this.name = name;
  }
}
