// What every runner runs: it calls the functions of one module as it is asked to.

import { parentPort } from 'node:worker_threads';

export interface Job {
  readonly name: string;
  readonly input: unknown;
}

export type Report = { readonly result: unknown } | { readonly fault: unknown };

// Not awaited, since a process drops the messages that come before it listens.
const loading = import(process.argv[2] ?? '');
const send = (report: Report) =>
  parentPort ? parentPort.postMessage(report) : process.send?.(report);

(parentPort ?? process).on('message', async ({ name, input }: Job) => {
  try {
    send({ result: await (await loading)[name](input) });
  } catch (fault) {
    send({ fault });
  }
});
