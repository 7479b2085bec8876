import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { packageRoot } from '../package-root.js';
import type { Job, Report } from './serve-jobs.js';

const SERVE_JOBS = join(packageRoot, 'dist/src/worker/serve-jobs.js');

/** Left to itself, each thread would keep 32 MB for young garbage. */
const SMALL_HEAP = { maxYoungGenerationSizeMb: 3 };

/** A thread that runs one job at a time. If it stops or is stopped, the next job starts another. */
export class Thread {
  #worker?: Worker;
  #report?: (report: Report) => void;

  /** `jobs` is the URL of a module, whose exports are the jobs. */
  constructor(private readonly jobs: string) {}

  start(): Worker {
    if (this.#worker) return this.#worker;
    const worker = new Worker(SERVE_JOBS, { workerData: this.jobs, resourceLimits: SMALL_HEAP });
    const lose = (fault: unknown) => this.#worker === worker && this.stop(fault);
    worker.on('message', (report) => this.#worker === worker && this.#report?.(report));
    worker.on('error', lose);
    worker.on('exit', (code) => lose(new Error(`A thread exited with code ${code}.`)));
    // A running job's timer is what keeps the process alive.
    worker.unref();
    this.#worker = worker;
    return worker;
  }

  async run(job: Job, limitMs: number): Promise<unknown> {
    const overrun = () => this.stop(new Error(`The job ${job.name} took over ${limitMs} ms.`));
    this.start().postMessage(job);
    const limit = setTimeout(overrun, limitMs);
    const report = await new Promise<Report>((resolve) => {
      this.#report = resolve;
    });
    clearTimeout(limit);
    if ('fault' in report) throw report.fault;
    return report.result;
  }

  /** A job in hand fails with the fault. */
  async stop(fault: unknown = new Error('The thread was stopped.')): Promise<void> {
    const worker = this.#worker;
    this.#worker = undefined;
    this.#report?.({ fault });
    await worker?.terminate();
  }
}
