/** A message that has gone up. */
export interface Posted {
  readonly boardId: string;
  /** As it turned out: a server can force a message to be private. */
  readonly isPrivate: boolean;
}
