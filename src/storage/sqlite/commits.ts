import { setImmediate as endOfTurn } from 'node:timers/promises';
import type { Result, Statement } from './connection.js';
import { type Batch, errorOf, type Failure } from './protocol.js';
import type { Writer } from './writer.js';

/** Each keeps the group's other writes waiting for as long as its queries take. */
const TRANSACTIONS_A_GROUP = 16;

/** It steps out of the transaction that the thread begins for every batch. */
const VACUUM: Batch = { prelude: 'commit; vacuum; begin', statements: [], commits: true };

export type Run = (statement: Statement) => Promise<Result>;

interface Waiting<Job, Value> {
  readonly job: Job;
  readonly resolve: (value: Value) => void;
  readonly reject: (error: unknown) => void;
}

type Transaction = Waiting<(run: Run) => Promise<unknown>, unknown>;

/** Commits whatever has gathered while the last commit was syncing, with one sync for it all. */
export class Commits {
  readonly #statements: Waiting<Statement, Result>[] = [];
  readonly #transactions: Transaction[] = [];
  readonly #vacuums: Waiting<Batch, unknown>[] = [];
  #committing?: Promise<void>;

  constructor(private readonly writer: Writer) {}

  write({ sql, parameters }: Statement): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.#statements.push({ job: { sql, parameters }, resolve, reject });
      this.#committing ??= this.#commitAll();
    });
  }

  transact<T>(job: (run: Run) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      this.#transactions.push({ job, resolve: (value) => resolve(value as T), reject });
      this.#committing ??= this.#commitAll();
    });
  }

  /** Between two groups, since it can't be part of a transaction. */
  vacuum(): Promise<void> {
    return new Promise((resolve, reject) => {
      this.#vacuums.push({ job: VACUUM, resolve: () => resolve(), reject });
      this.#committing ??= this.#commitAll();
    });
  }

  /** Waits until all that has gathered is committed, or has failed. */
  async drain(): Promise<void> {
    await this.#committing;
  }

  async #commitAll(): Promise<void> {
    await endOfTurn();
    while (this.#statements.length + this.#transactions.length + this.#vacuums.length > 0) {
      await this.#commitGroup();
      const vacuum = this.#vacuums.shift();
      if (vacuum) await this.writer.send(vacuum.job).then(vacuum.resolve, vacuum.reject);
    }
    this.#committing = undefined;
  }

  async #commitGroup(): Promise<void> {
    const group = new Group(this.writer);
    const done: [Transaction, unknown][] = [];
    for (const each of this.#transactions.splice(0, TRANSACTIONS_A_GROUP)) {
      await group.transact(each.job).then((value) => done.push([each, value]), each.reject);
    }
    const statements = this.#statements.splice(0);
    try {
      const outcomes = await group.commit(statements.map(({ job }) => job));
      for (const [{ resolve }, value] of done) resolve(value);
      for (const [index, outcome] of outcomes.entries()) {
        if ('rows' in outcome) statements[index]?.resolve(outcome);
        else statements[index]?.reject(errorOf(outcome));
      }
    } catch (error) {
      for (const { reject } of [...done.map(([each]) => each), ...statements]) reject(error);
    }
  }
}

/** One transaction of the file's, in which each of ours is a savepoint. */
class Group {
  /** Sent with the next statement, which saves it a journey of its own. */
  #prelude = '';
  /** A batch follows only one that went well: after a failure the thread would begin afresh. */
  #last: Promise<(Result | Failure)[]> = Promise.resolve([]);

  constructor(private readonly writer: Writer) {}

  async transact<T>(work: (run: Run) => Promise<T>): Promise<T> {
    let isOver = false;
    const run: Run = async ({ sql, parameters }) => {
      if (isOver) throw new Error('The transaction is over.');
      const [outcome] = (await this.#send([{ sql, parameters }], false)) as [Result | Failure];
      if ('rows' in outcome) return outcome;
      throw errorOf(outcome);
    };
    this.#prelude += 'savepoint one;';
    try {
      return await work(run);
    } catch (error) {
      this.#prelude += 'rollback to one;';
      throw error;
    } finally {
      this.#prelude += 'release one;';
      isOver = true;
    }
  }

  commit(statements: Statement[]): Promise<(Result | Failure)[]> {
    return this.#send(statements, true);
  }

  #send(statements: Statement[], commits: boolean) {
    const batch = { prelude: this.#prelude, statements, commits };
    this.#prelude = '';
    this.#last = this.#last.then(() => this.writer.send(batch));
    return this.#last;
  }
}
