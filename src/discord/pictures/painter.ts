import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { Tinypool } from 'tinypool';
import type { Maze } from '../../engine/maze/maze.js';
import type { SolverName } from '../../engine/solvers/index.js';
import type { Log } from '../../log.js';
import { packageRoot } from '../../package-root.js';
import type * as jobs from './jobs.js';

type Jobs = typeof jobs;

const MOST_WAITING = 32;
const RELEASE_THREAD_AFTER_MS = 60_000;

/** Makes pictures one at a time on another thread, so that no press waits for one. */
export class Painter {
  readonly #pool = new Tinypool({
    filename: pathToFileURL(join(packageRoot, 'dist/src/discord/pictures/jobs.js')).href,
    minThreads: 0,
    maxThreads: 1,
    maxQueue: MOST_WAITING,
    idleTimeout: RELEASE_THREAD_AFTER_MS,
  });

  constructor(private readonly log: Log) {}

  run(maze: Maze, solver: SolverName) {
    return this.#paint('run', { maze, solver });
  }

  comparison(maze: Maze) {
    return this.#paint('comparison', maze);
  }

  close(): Promise<void> {
    return this.#pool.destroy();
  }

  /** Undefined if too much is waiting already. */
  async #paint<Name extends keyof Jobs>(
    name: Name,
    input: Parameters<Jobs[Name]>[0],
  ): Promise<ReturnType<Jobs[Name]> | undefined> {
    try {
      return await this.#pool.run(input, { name });
    } catch (err) {
      this.log.warn({ err }, 'A picture was left out');
      return undefined;
    }
  }
}
