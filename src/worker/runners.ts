import { fork } from 'node:child_process';
import type { EventEmitter } from 'node:events';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { packageRoot } from '../package-root.js';
import type { Job } from './serve-jobs.js';

const SERVE_JOBS = join(packageRoot, 'dist/src/worker/serve-jobs.js');

/** Where jobs run, away from the presses. */
export interface Runner {
  readonly events: EventEmitter;
  send(job: Job): void;
  unref(): void;
  end(): Promise<unknown>;
}

/** `jobs` is the URL of a module, whose exports are the jobs. */
export type StartRunner = (jobs: string) => Runner;

export const inWorker: StartRunner = (jobs) => {
  // Left to itself, each thread would keep 32 MB for young garbage.
  const resourceLimits = { maxYoungGenerationSizeMb: 3 };
  const worker = new Worker(SERVE_JOBS, { argv: [jobs], resourceLimits });
  return {
    events: worker,
    send: (job) => worker.postMessage(job),
    end: () => worker.terminate(),
    unref: () => worker.unref(),
  };
};

/** For native code, whose memory comes back only when its process ends. */
export const inProcess: StartRunner = (jobs) => {
  const child = fork(SERVE_JOBS, [jobs], {
    serialization: 'advanced',
    execArgv: ['--max-semi-space-size=4'],
    // These make glibc give back what is freed.
    env: { ...process.env, MALLOC_ARENA_MAX: '1', MALLOC_MMAP_THRESHOLD_: '131072' },
    // Ctrl-C is for the bot, which first finishes the job in hand.
    detached: process.platform !== 'win32',
  });
  return {
    events: child,
    send: (job) => child.send(job),
    end: async () => child.kill(),
    unref() {
      child.unref();
      child.channel?.unref();
    },
  };
};
