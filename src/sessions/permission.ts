import { Refusal } from '../refusal.js';
import type { Stored } from '../storage/stored.js';
import type { Caller } from './caller.js';

const ABANDONED_AFTER_MS = 10 * 60_000;

const ACTS = {
  'end-game': {
    reason: 'That would end a game in play',
    idle: 'move',
    instead: 'For a game of your own, use `/maze` with `private:true`.',
  },
  'spoil-game': {
    reason: 'That would spoil a game in play',
    idle: 'move',
    instead: 'To see it by yourself, add `private:true`.',
  },
  'spoil-fog': {
    reason: 'That would spoil a fogged game in play, even in private',
    idle: 'move',
    instead: 'You can choose another maze, and add `private:true` to see it by yourself.',
  },
  'control-run': {
    reason: "That would interrupt someone else's run",
    idle: 'frame',
    instead: 'For a run of your own, use `/solve` with `private:true`.',
  },
} as const;

/** A refusal because the game or run is someone else's. */
export class Denial extends Refusal {}

/** The one rule for who may end, spoil or control a game or run that is not over. */
export function deny(
  caller: Caller,
  act: keyof typeof ACTS,
  target: Stored,
  now: number,
): Denial | undefined {
  const abandoned = now - target.activeAt >= ABANDONED_AFTER_MS;
  if (caller.id === target.ownerId || caller.managesMessages || abandoned) return undefined;

  const { reason, idle, instead } = ACTS[act];
  const place = `${caller.guildId ?? '@me'}/${caller.channelId}/${target.boardId ?? caller.boardId}`;
  const starter = target.ownerId ? `its starter (<@${target.ownerId}>)` : 'its starter';
  return new Denial(
    `${reason}: https://discord.com/channels/${place}\n` +
      `It takes ${starter}, someone with Manage Messages, or ten minutes with no ${idle}. ${instead}`,
  );
}
