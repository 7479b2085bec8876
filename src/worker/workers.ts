import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Log } from '../log.js';
import type { Picture } from '../looks/picture/picture.js';
import { packageRoot } from '../package-root.js';
import { Lane } from './lane.js';
import type * as mazeJobs from './maze-jobs.js';
import type * as pictureJobs from './picture-jobs.js';
import type * as pixelJobs from './pixel-jobs.js';
import { inProcess } from './runners.js';

/** The threads for heavy work. They are apart, so that a new puzzle never waits behind a GIF. */
export class Workers {
  readonly mazes = new Lane<typeof mazeJobs>(built('maze-jobs'), { idleMs: Infinity });
  /** The decoder never gives its memory back, so it has a process that soon ends. */
  readonly pixels = new Lane<typeof pixelJobs>(built('pixel-jobs'), {
    idleMs: 10_000,
    runs: inProcess,
  });
  /** A GIF joins a board that is already up, so it is worth a longer wait. */
  readonly pictures = new Lane<typeof pictureJobs>(built('picture-jobs'), { waitMs: 120_000 });

  async close(): Promise<void> {
    await Promise.all([this.mazes, this.pixels, this.pictures].map((lane) => lane.close()));
  }
}

/** For a picture that a message can do without. */
export function orNoPicture(making: Promise<Picture>, log: Log): Promise<Picture | undefined> {
  return making.catch((err: unknown) => {
    log.warn({ err }, 'A picture was left out');
    return undefined;
  });
}

function built(module: string): string {
  return pathToFileURL(join(packageRoot, `dist/src/worker/${module}.js`)).href;
}
