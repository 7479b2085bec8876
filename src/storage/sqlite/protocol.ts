import type { Result, Statement } from './connection.js';

/** What the writing thread is asked. It keeps a connection for each writer, until that closes. */
export interface Order {
  readonly writerId: number;
  readonly path: string;
  readonly batch: Batch | 'close';
}

/** It begins a transaction if none is open. */
export interface Batch {
  /** Savepoints to make, release or roll back first. */
  readonly prelude: string;
  readonly statements: readonly Statement[];
  readonly commits: boolean;
}

/** An error's own fields don't survive the way between threads. */
export interface Failure {
  readonly message: string;
  readonly errcode?: number;
}

/** An outcome for each statement, or else the failure that undid the whole transaction. */
export type Answer = (Result | Failure)[] | Failure;

export function failureOf(error: unknown): Failure {
  const { message, errcode } = error as Failure;
  return { message, errcode };
}

export function errorOf({ message, errcode }: Failure): Error {
  return Object.assign(new Error(message), { errcode });
}
