import { setFlagsFromString } from 'node:v8';

/** Fits V8's collector to a small host. Call it before the bot is loaded, which grows the heap. */
export function tuneHeap(): void {
  // Left to itself, V8 lets garbage grow to several times the live heap before it collects.
  setFlagsFromString('--heap-growing-percent=40');
  // It would also double the room for young objects, which here are of requests a moment old.
  setFlagsFromString('--semi-space-growth-factor=1');
  // Collecting young objects early, or on several threads, costs more than it saves.
  setFlagsFromString('--no-minor-gc-task');
  setFlagsFromString('--no-parallel-scavenge');
}
