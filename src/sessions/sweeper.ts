import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../log.js';
import type { Expiry } from '../storage/expiry.js';
import type { Clock } from './caller.js';

/** Sweeps fall on whole hours of the clock, so one of them is at midnight. */
const HOUR_MS = 3_600_000;
/** Lets presses in between batches. */
const BETWEEN_BATCHES_MS = 100;

/** Deletes what has had its time, now and every hour, until the signal. */
export async function sweep(expiry: Expiry, clock: Clock, log: Log, signal: AbortSignal) {
  while (!signal.aborted) {
    const now = clock();
    await expiry.clearTraces(now).catch((err: unknown) => {
      log.warn({ err }, 'Could not rewrite the database, so it may keep traces of erased people');
    });
    const more = await expiry.deleteExpired(now).catch((err: unknown) => {
      log.warn({ err }, 'Could not delete old games; will try again within the hour');
      return false;
    });
    const wait = more ? BETWEEN_BATCHES_MS : HOUR_MS - (clock() % HOUR_MS);
    await sleep(wait, undefined, { signal }).catch(() => {});
  }
}
