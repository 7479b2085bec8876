import type { SavedGame } from '../../domain/saved.js';
import type { Maze } from '../../engine/maze/maze.js';
import { parOf, ratStepsOf } from '../../engine/par.js';
import { type Phrase, phrase } from '../../engine/phrase.js';
import { MOST_STARS, starsOf } from '../../engine/puzzles/stars.js';
import type { Say } from '../../words/say.js';
import { lines } from './parts.js';

/** How a game ended, in words. */
export function describeEnding(game: SavedGame, say: Say): string | undefined {
  switch (game.status) {
    case 'playing':
      return undefined;
    case 'won':
      return lines(congratulate(say), describeScore(game, say), remarkOn(game, say));
    case 'lost':
      return lines(
        `**${say('lost')}**`,
        game.quitterId && !game.isPersonal && say('quit-by', { id: game.quitterId }),
      );
    case 'replaced':
      return say('game-replaced');
  }
}

/** For a won puzzle with more to say below. Its heading has the moves and the par. */
export function describeWinBriefly(game: SavedGame, say: Say): string {
  const stars = describeStars(starsOf(game) ?? 0);
  return lines(congratulate(say), `${stars} ${remarkOn(game, say)}`.trim());
}

/** Empty if there were none. */
export function describeSpoilers({ spoilers }: SavedGame, say: Say): string {
  return spoilers.map((spoiler) => say(`helped-by-${spoiler}`)).join(' ');
}

export function describePar(maze: Maze): Phrase {
  const shortest = parOf(maze) ?? 0;
  if (maze.puzzle) return phrase('par-of-puzzle', { moves: shortest });
  const rat = ratStepsOf(maze);
  return rat === null
    ? phrase('par-rat-lost', { shortest })
    : phrase('par-with-rat', { shortest, rat });
}

export function describeStars(stars: number): string {
  return '⭐'.repeat(stars) + '☆'.repeat(MOST_STARS - stars);
}

function congratulate(say: Say): string {
  return `🎉 **${say('won')}**`;
}

function remarkOn(game: SavedGame, say: Say): string {
  return describeSpoilers(game, say) || (game.steps === parOf(game.maze) ? say('none-wasted') : '');
}

function describeScore(game: SavedGame, say: Say): string {
  const stars = starsOf(game);
  const par = describePar(game.maze);
  if (!stars) return say('score-of-maze', { steps: game.steps, par });
  return `${describeStars(stars)} ${say('score-of-puzzle', { moves: game.steps, par })}`;
}
