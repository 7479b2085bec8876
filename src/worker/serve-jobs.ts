// What every thread runs: it calls the functions of one module as it is asked to.

import { parentPort, workerData } from 'node:worker_threads';

export interface Job {
  readonly name: string;
  readonly input: unknown;
}

export type Report = { readonly result: unknown } | { readonly fault: unknown };

const jobs = await import(workerData);

parentPort?.on('message', async ({ name, input }: Job) => {
  try {
    parentPort?.postMessage({ result: await jobs[name](input) });
  } catch (fault) {
    parentPort?.postMessage({ fault });
  }
});
