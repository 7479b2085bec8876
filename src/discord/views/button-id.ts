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
}

export function makeButtonId({ subject, action, id }: ButtonId): string {
  return id ? `${subject}:${action}:${id}` : `${subject}:${action}`;
}

export function parseButtonId(customId: string): ButtonId | undefined {
  const [, subject, action, id = ''] =
    /^([a-z]+):([a-z-]+)(?::([\da-f]{16}))?$/.exec(customId) ?? [];
  return subject && action ? { subject, action, id } : undefined;
}

/** The game or run that a board's buttons name. */
export function subjectOf({ components = [] }: APIMessage): ButtonId | undefined {
  return components
    .flatMap((row) => ('components' in row ? [...row.components] : []))
    .map((button) => ('custom_id' in button ? parseButtonId(button.custom_id) : undefined))
    .find((button) => button?.id);
}
