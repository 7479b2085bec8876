import { PerformanceObserver } from 'node:perf_hooks';
import { getHeapSpaceStatistics, setFlagsFromString } from 'node:v8';

/** Half of what V8 would take. With much less, requests in hand are taken for long-lived. */
const MOST_YOUNG_BYTES = 16_000_000;

/** Fits V8's collector to a small host. Call it before the bot is loaded, which grows the heap. */
export function tuneHeap(): void {
  // Left to itself, V8 lets garbage grow to several times the live heap before it collects.
  setFlagsFromString('--heap-growing-percent=40');
  // Collecting young objects early, or on several threads, costs more than it saves.
  setFlagsFromString('--no-minor-gc-task');
  setFlagsFromString('--no-parallel-scavenge');
  new PerformanceObserver(limitYoungSpace).observe({ type: 'gc' });
}

/** A running V8 takes no limit, only a rate of growth, which it resets whenever a thread starts. */
function limitYoungSpace(): void {
  const young = getHeapSpaceStatistics().find(({ space_name: name }) => name === 'new_space');
  const isFull = (young?.space_size ?? 0) >= MOST_YOUNG_BYTES;
  setFlagsFromString(`--semi-space-growth-factor=${isFull ? 1 : 2}`);
}
