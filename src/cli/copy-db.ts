import { Refusal } from '../refusal.js';
import { copyDatabase } from '../storage/copy.js';
import { describeLocation, parseLocation, URL_FORMS } from '../storage/location.js';

const REPORT_EVERY_ROWS = 10_000;

export async function copyDb(fromUrl: string, toUrl: string): Promise<Refusal | undefined> {
  const from = parseLocation(fromUrl);
  const to = parseLocation(toUrl);
  if (!from || !to) return new Refusal(`${from ? 'TO' : 'FROM'} must be ${URL_FORMS}.`);

  const refusal = await copyDatabase(from, to, (table, copied, total) => {
    if (copied === total || copied % REPORT_EVERY_ROWS === 0)
      console.log(`${table}: ${copied} of ${total} rows`);
  });
  if (!refusal) console.log(`Copied ${describeLocation(from)} to ${describeLocation(to)}.`);
  return refusal;
}
