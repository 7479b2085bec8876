import { Kysely, PostgresDialect } from 'kysely';
import pg from 'pg';
import { systemCause } from '../../host-words.js';
import type { Backend } from '../backend.js';
import { OutcomeUnknown } from '../faults.js';
import type { Sql } from '../tables.js';
import { isNearby } from './encryption.js';

const CONNECT_AT_LEISURE_MS = 10_000;
/** The classes of SQLSTATE for a broken connection, a server that is stopping, and its own faults. */
const CONNECTION_ENDED = /^(08|57P|58|XX)/;

/** With a patience, no use of a connection outlasts it. */
export function postgres(url: string, patienceMs?: number): Backend {
  const sql: Sql = new Kysely({ dialect: new PostgresDialect({ pool: poolOf(url, patienceMs) }) });
  return {
    sql,
    write: (statement) =>
      sql.getExecutor().provideConnection(async (connection) => {
        const { numAffectedRows } = await connection.executeQuery(statement).catch(failCommit);
        return Number(numAffectedRows);
      }),
    async transaction(work) {
      let isCommitting = false;
      try {
        return await sql.transaction().execute(async (inside) => {
          const result = await work(inside);
          isCommitting = true;
          return result;
        });
      } catch (error) {
        if (isCommitting) failCommit(error);
        throw error;
      }
    },
    snapshot: (work) =>
      sql
        .transaction()
        .setIsolationLevel('repeatable read')
        .setAccessMode('read only')
        .execute(work),
    close: () => sql.destroy(),
  };
}

/** Only the server's own refusal shows that nothing was committed. Its last words may follow a commit. */
function failCommit(error: unknown): never {
  const isRefused = error instanceof pg.DatabaseError && !CONNECTION_ENDED.test(error.code ?? '');
  throw isRefused ? error : new OutcomeUnknown(error);
}

/** Where the URL says nothing of encryption, a distant server gets `verify-full`. */
export function connectionOf(url: string): pg.ClientConfig {
  const { host, ssl } = clientOf(url);
  // The URL's own `sslmode` overrides this. Without `host`, a certificate for an address would fail.
  return { connectionString: url, ...(!ssl && !isNearby(host) && { ssl: { host } }) };
}

/** Making one reads the certificates that the URL names. */
function clientOf(url: string): pg.Client {
  try {
    return new pg.Client(url);
  } catch (error) {
    const { path } = error as NodeJS.ErrnoException;
    throw path
      ? new Error(`the URL names ${path}, which can't be read: ${systemCause(error)}`)
      : error;
  }
}

function poolOf(url: string, patienceMs?: number): pg.Pool {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    ...connectionOf(url),
    types,
    // A press after a quiet spell should not have to wait for a new connection.
    min: 1,
    connectionTimeoutMillis: patienceMs ?? CONNECT_AT_LEISURE_MS,
    // The server gives up first, so a write that waited on a lock can't land after we said it failed.
    statement_timeout: patienceMs && patienceMs * 0.8,
  });
  // A broken connection also fails its query, which is where it is reported.
  pool.on('error', () => {});
  pool.on('connect', (client) => client.on('error', () => {}));
  if (patienceMs) closeOverdueConnections(pool, patienceMs);
  return pool;
}

/** pg's `query_timeout` would return the connection to the pool, with its transaction open. */
function closeOverdueConnections(pool: pg.Pool, patienceMs: number): void {
  const deadlines = new WeakMap<pg.PoolClient, NodeJS.Timeout>();
  pool.on('acquire', (client) => {
    deadlines.set(
      client,
      setTimeout(() => client.end(), patienceMs),
    );
  });
  pool.on('release', (_error, client) => clearTimeout(deadlines.get(client)));
}
