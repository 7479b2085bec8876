import {
  type DatabaseConnection,
  type Driver,
  Kysely,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import type { Sql } from '../tables.js';
import type { Result, Statement } from './connection.js';

const nothing = async () => {};
const unsupported = (): never => {
  throw new Error('Use Database for a transaction. Streams are not supported.');
};

/** A query builder that hands its statements to a function. */
export function sqlThrough(run: (statement: Statement) => Result | Promise<Result>): Sql {
  const connection: DatabaseConnection = {
    async executeQuery<Row>(statement: Statement) {
      const { rows, changes } = await run(statement);
      return { rows: rows as Row[], numAffectedRows: BigInt(changes) };
    },
    streamQuery: unsupported,
  };
  const driver: Driver = {
    init: nothing,
    acquireConnection: async () => connection,
    releaseConnection: nothing,
    beginTransaction: unsupported,
    commitTransaction: unsupported,
    rollbackTransaction: unsupported,
    destroy: nothing,
  };
  return new Kysely({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (database) => new SqliteIntrospector(database),
    },
  });
}
