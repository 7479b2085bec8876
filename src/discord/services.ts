import type { Log } from '../log.js';
import type { MazeCollection } from '../reading/maze-collection.js';
import type { Clock } from '../sessions/caller.js';
import { Sessions } from '../sessions/sessions.js';
import type { Storage } from '../storage/storage.js';
import { Animator } from './boards/animator.js';
import { Boards } from './boards/boards.js';
import { type Metrics, makeMetrics } from './metrics.js';
import { Painter } from './pictures/painter.js';
import { InteractionApi } from './wire/api.js';

/** What handlers work with. */
export interface Services {
  readonly sessions: Sessions;
  readonly collection: MazeCollection;
  readonly api: InteractionApi;
  readonly boards: Boards;
  readonly animator: Animator;
  readonly painter: Painter;
  readonly metrics: Metrics;
  readonly clock: Clock;
  readonly log: Log;
}

interface Parts extends Pick<Services, 'collection' | 'clock' | 'log'> {
  readonly storage: Storage;
  readonly apiUrl: string;
  readonly frameMs: number;
}

export function makeServices({
  storage,
  collection,
  apiUrl,
  frameMs,
  clock,
  log,
}: Parts): Services {
  const sessions = new Sessions(storage, clock);
  const painter = new Painter(log);
  const animator = new Animator({ runs: sessions.runs, painter, frameMs, clock, log });
  const metrics = makeMetrics(() => animator.size);
  const api = new InteractionApi(apiUrl, log, metrics);
  const boards = new Boards(api, clock);
  return { sessions, collection, api, boards, animator, painter, metrics, clock, log };
}
