import type { APIMessage } from 'discord.js';

/**
 * Ids on posted boards outlive releases, so the format and each action's name are interface.
 * `game:up:0123456789abcdef` names a game or run; `daily:play` stands alone.
 */
export interface ButtonId {
  readonly subject: string;
  readonly action: string;
  /** Empty where there is none. */
  readonly id: string;
  /** A number that the action needs, or else empty. */
  readonly detail?: string;
}

const FORMAT = /^([a-z]+):([a-z-]+)(?::([\da-f]{16}))?(?::(\d{1,9}))?$/;

export function makeButtonId({ subject, action, id, detail }: ButtonId): string {
  return `${subject}:${action}${id && `:${id}`}${detail ? `:${detail}` : ''}`;
}

export function parseButtonId(customId: string): ButtonId | undefined {
  const [, subject, action, id = '', detail = ''] = FORMAT.exec(customId) ?? [];
  return subject && action ? { subject, action, id, detail } : undefined;
}

/** The game or run that a board's buttons name. */
export function subjectOf(message: APIMessage): ButtonId | undefined {
  return buttonIdsOf(message)
    .map(parseButtonId)
    .find((button) => button?.id);
}

export function buttonIdsOf({ components = [] }: APIMessage): string[] {
  const ids: string[] = [];
  for (const row of components) {
    for (const button of 'components' in row ? row.components : []) {
      if ('custom_id' in button) ids.push(button.custom_id);
    }
  }
  return ids;
}
