import type { Runner } from './runners.js';
import type { Job, Report } from './serve-jobs.js';

/** Runs one job at a time. If it stops or is stopped, the next job starts another. */
export class Thread {
  #runner?: Runner;
  #report?: (report: Report) => void;

  constructor(private readonly startRunner: () => Runner) {}

  start(): Runner {
    if (this.#runner) return this.#runner;
    const runner = this.startRunner();
    const lose = (fault: unknown) => this.#runner === runner && this.stop(fault);
    runner.events
      .on('message', (report) => this.#runner === runner && this.#report?.(report))
      .on('error', lose)
      .on('exit', (code) => lose(new Error(`A thread exited with code ${code}.`)));
    // A running job's timer is what keeps the process alive.
    runner.unref();
    this.#runner = runner;
    return runner;
  }

  async run(job: Job, limitMs: number): Promise<unknown> {
    const overrun = () => this.stop(new Error(`The job ${job.name} took over ${limitMs} ms.`));
    this.start().send(job);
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
    const runner = this.#runner;
    this.#runner = undefined;
    this.#report?.({ fault });
    await runner?.end();
  }
}
