import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { Registry } from 'prom-client';
import { systemCause } from '../host-words.js';
import { Refusal } from '../refusal.js';

interface Probes {
  readonly gateway: { readonly isUp: boolean };
  readonly database: { fault(): Promise<string | undefined> };
  readonly registry: Registry;
}

/** Serves `/healthz` and `/metrics`. */
export async function serveHealth(
  host: string,
  port: number,
  probes: Probes,
): Promise<Server | Refusal> {
  const server = createServer(async (request, response) => {
    const { status, text, type = 'text/plain' } = await answer(request.url?.split('?')[0], probes);
    response.writeHead(status, { 'content-type': type }).end(text);
  });
  try {
    await once(server.listen(port, host), 'listening');
    return server;
  } catch (error) {
    return new Refusal(
      `The health check can't listen on ${host}:${port}: ${systemCause(error)}. Change HEALTH_PORT or HEALTH_HOST.`,
    );
  }
}

async function answer(path: string | undefined, { gateway, database, registry }: Probes) {
  if (path === '/metrics')
    return { status: 200, text: await registry.metrics(), type: registry.contentType };
  if (path !== '/healthz') return { status: 404, text: 'There are only /healthz and /metrics.\n' };
  const fault = await database.fault();
  const isWritable = fault === undefined;
  return {
    status: gateway.isUp && isWritable ? 200 : 503,
    text: `gateway ${gateway.isUp ? 'up' : 'down'}\ndatabase ${isWritable ? 'up' : `down: ${fault}`}\n`,
  };
}
