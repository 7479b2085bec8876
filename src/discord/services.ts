import type { Log } from '../log.js';
import type { MazeCollection } from '../reading/files/maze-collection.js';
import type { Clock } from '../sessions/caller.js';
import { makeUseCases, type UseCases } from '../sessions/use-cases.js';
import type { Storage } from '../storage/storage.js';
import type { Workers } from '../worker/workers.js';
import { Animator } from './boards/animator.js';
import { Boards } from './boards/boards.js';
import { RefusedMoves } from './buttons/refused-moves.js';
import { Repeats } from './buttons/repeats.js';
import type { CommandLinks } from './command-links.js';
import { Poster } from './daily/poster.js';
import { type Metrics, makeMetrics } from './metrics.js';
import { Broadcasts } from './races/broadcasts.js';
import { InteractionApi } from './wire/api.js';
import { ChannelApi } from './wire/channel-api.js';

/** What handlers work with. */
export interface Services extends UseCases {
  readonly collection: MazeCollection;
  readonly commandLinks: CommandLinks;
  readonly api: InteractionApi;
  readonly boards: Boards;
  readonly animator: Animator;
  readonly broadcasts: Broadcasts;
  readonly poster: Poster;
  readonly workers: Workers;
  readonly repeats: Repeats;
  readonly refusedMoves: RefusedMoves;
  readonly metrics: Metrics;
  readonly clock: Clock;
  readonly log: Log;
  /** Where players can reach the host. */
  readonly supportUrl?: string;
}

interface Parts
  extends Pick<
    Services,
    'collection' | 'commandLinks' | 'workers' | 'clock' | 'log' | 'supportUrl'
  > {
  readonly storage: Storage;
  readonly apiUrl: string;
  readonly botToken: string;
  readonly frameMs: number;
  readonly timeZone: string;
}

export function makeServices({
  storage,
  collection,
  commandLinks,
  workers,
  apiUrl,
  botToken,
  frameMs,
  timeZone,
  clock,
  log,
  supportUrl,
}: Parts): Services {
  const useCases = makeUseCases(storage, workers, clock, timeZone);
  const animator = new Animator({ runs: useCases.runs, workers, frameMs, clock, log });
  const metrics = makeMetrics(() => animator.size);
  const api = new InteractionApi(apiUrl, log, metrics, clock);
  const boards = new Boards(api, clock);
  const broadcasts = new Broadcasts({ ...useCases, boards, workers, clock, log });
  const channelApi = new ChannelApi(api.connections, botToken);
  const poster = new Poster({ ...useCases, channelApi, metrics, clock, log });
  const memory = { broadcasts, repeats: new Repeats(), refusedMoves: new RefusedMoves() };
  return {
    ...useCases,
    ...memory,
    collection,
    commandLinks,
    api,
    boards,
    animator,
    poster,
    workers,
    metrics,
    clock,
    log,
    supportUrl,
  };
}
