import { PostgresDialect } from 'kysely';
import pg from 'pg';

const CONNECT_AT_LEISURE_MS = 10_000;

/** With a patience, no use of a connection outlasts it. */
export function postgres(url: string, patienceMs?: number): PostgresDialect {
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);
  const pool = new pg.Pool({
    connectionString: url,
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
  return new PostgresDialect({ pool });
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
