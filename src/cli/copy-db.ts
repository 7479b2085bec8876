import { setImmediate as endOfTurn } from 'node:timers/promises';
import { Refusal } from '../refusal.js';
import { copyDatabase } from '../storage/copy.js';
import { describeLocation, parseLocation, URL_FORMS } from '../storage/location.js';

const REPORT_EVERY_ROWS = 10_000;

export async function copyDb(fromUrl: string, toUrl: string): Promise<Refusal | undefined> {
  const from = parseLocation(fromUrl);
  const to = parseLocation(toUrl);
  if (!from || !to) return new Refusal(`${from ? 'TO' : 'FROM'} must be ${URL_FORMS}.`);

  // Dying at once would leave an unfinished file, with people's data in it. A second signal kills.
  const stopping = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) {
    process.once(signal, () => stopping.abort(new Error('it was stopped')));
  }
  const refusal = await copyDatabase(from, to, async (table, copied, total) => {
    if (copied === total || copied % REPORT_EVERY_ROWS === 0)
      console.log(`${table}: ${copied} of ${total} rows`);
    // Between two SQLite files, nothing else waits, and so no signal would be heard.
    await endOfTurn();
    stopping.signal.throwIfAborted();
  });
  if (!refusal) console.log(`Copied ${describeLocation(from)} to ${describeLocation(to)}.`);
  return refusal;
}
