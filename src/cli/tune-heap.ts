import { setFlagsFromString } from 'node:v8';

/** Fits V8's collector to a server whose garbage is nearly all from requests of a moment ago. */
export function tuneHeap(): void {
  // Left to itself, V8 lets garbage grow to several times the live heap before it collects.
  setFlagsFromString('--heap-growing-percent=40');
  // After one backlog, it would take every later request's garbage for long-lived.
  setFlagsFromString('--no-allocation-site-pretenuring');
  // Collecting young objects early, or on several threads, costs more than it saves.
  setFlagsFromString('--no-minor-gc-task');
  setFlagsFromString('--no-parallel-scavenge');
}
