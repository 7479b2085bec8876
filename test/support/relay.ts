import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { onTestFinished } from 'vitest';

/**
 * A way to a local server, at `url`, that carries nothing while `isSilent` is set. Once what a
 * connection has sent since `losesAnswerTo` was set matches it, the answer is lost and the line cut.
 */
export async function relayTo(serverUrl) {
  const url = new URL(serverUrl);
  const serverPort = Number(url.port);
  const relay = { isSilent: false };
  const server = createServer((near) => {
    const far = connect(serverPort, '127.0.0.1');
    let sent = '';
    near.on('data', (chunk) => {
      sent = relay.losesAnswerTo ? sent + chunk : '';
    });
    far.on('data', () => relay.losesAnswerTo?.test(sent) && near.destroy());
    for (const [from, to] of [
      [near, far],
      [far, near],
    ]) {
      from.on('data', (chunk) => relay.isSilent || to.write(chunk));
      from.on('error', () => {}).on('close', () => to.destroy());
    }
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  url.port = server.address().port;
  return Object.assign(relay, { url: url.href.replace(/\/$/, '') });
}
