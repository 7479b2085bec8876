import type { Spoiler } from '../../engine/game/spoiler.js';

import { type InMode, termsOf } from '../mode.js';
import { type ChosenMaze, newId, type SavedGame } from '../saved.js';

export const PLACES_SHOWN = 5;

/** A person sets one challenge in this long. */
export const BETWEEN_CHALLENGES_MS = 60_000;

/** One game of a challenge's maze. A person may have many, and one of them in play. */
export type Try = InMode<'challenge', SavedGame>;

/** A won maze, and the card that dares others to play it. */
export interface Challenge extends ChosenMaze {
  readonly id: string;
  /** Rises with every change to what the card shows. */
  readonly revision: number;
  /** Null once they have been forgotten. */
  readonly setterId: string | null;
  /** Those to beat. In a maze they are steps. */
  readonly moves: number;
  readonly hasFog: boolean;
  /** What helped the setter. */
  readonly spoilers: readonly Spoiler[];
  readonly language: string;
  readonly guildId: string | null;
  readonly channelId: string;
  /** The card, once it is known to be up. */
  readonly boardId: string | null;
  /** False where Discord refused the picture. */
  readonly hasPicture: boolean;
  readonly setAt: number;
}

/** Someone's best unhelped win. */
export interface Best {
  readonly personId: string;
  readonly moves: number;
}

/** All that a card shows. */
export interface Card extends Challenge {
  readonly tried: number;
  readonly won: number;
  /** By moves, and then by who was first. */
  readonly best: readonly Best[];
}

/** A person's counts, which outlast the cards. */
export interface ChallengeRecord {
  readonly set: number;
  /** Other people's, each counted once. */
  readonly won: number;
}

interface Setter {
  readonly id: string;
  readonly language: string;
  readonly guildId?: string;
  readonly channelId: string;
  readonly at: number;
}

export function canBeChallenge(game: SavedGame): boolean {
  return game.status === 'won' && !termsOf(game).keepsMazeSecret;
}

export function newChallenge(game: SavedGame, setter: Setter): Challenge {
  const { maze, name, recipe, uploaderId, seen, steps, spoilers } = game;
  const hasFog = seen !== null;
  const isHomeMade = name === null && recipe === null;
  return {
    id: newId(),
    revision: 0,
    maze,
    // A file's name may have been meant for a private board, and any name would lift the fog.
    name: uploaderId || hasFog ? null : name,
    recipe,
    uploaderId: uploaderId ?? (isHomeMade ? setter.id : null),
    setterId: setter.id,
    moves: steps,
    hasFog,
    spoilers,
    language: setter.language,
    guildId: setter.guildId ?? null,
    channelId: setter.channelId,
    boardId: null,
    hasPicture: !hasFog,
    setAt: setter.at,
  };
}

/** Where the names on its card are kept. A DM has no server, so its channel stands for one. */
export function venueOf({ guildId, channelId }: Challenge): string {
  return guildId ?? channelId;
}

/** What the setter has been shown, beyond what a taker could learn. A win lifts the fog. */
export function spoilersOfSetter({ spoilers, hasFog }: Challenge): readonly Spoiler[] {
  return hasFog ? [...spoilers, 'fog'] : spoilers;
}
