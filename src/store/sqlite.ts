import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { CompiledQuery, type DatabaseConnection, type Dialect, SqliteDialect, type SqliteStatement } from "kysely";
import Libsql from "libsql";

/** SQLite in `folder`, or in memory for `:memory:`. */
export function sqliteDialect(folder: string): Dialect {
  const inMemory = folder === ":memory:";
  if (!inMemory) mkdirSync(folder, { recursive: true, mode: 0o700 });
  const database = new Libsql(inMemory ? folder : join(folder, "hardgate.db"));
  database.exec(
    "pragma busy_timeout = 2000; pragma journal_mode = wal; pragma synchronous = full; pragma secure_delete = on",
  );

  // A statement prepared for every query holds native memory until the next full collection.
  const statements = new Map<string, SqliteStatement>();
  const prepare = (query: string): SqliteStatement => {
    if (!statements.has(query)) statements.set(query, database.prepare(query));
    return statements.get(query)!;
  };

  const dialect = new SqliteDialect({ database: { prepare, close: () => database.close() } });
  const driver = dialect.createDriver();
  // A deferred transaction cannot wait for the write lock once it has read, so take the lock first.
  driver.beginTransaction = async (connection: DatabaseConnection) => {
    await connection.executeQuery(CompiledQuery.raw("begin immediate"));
  };
  return Object.assign(dialect, { createDriver: () => driver });
}
