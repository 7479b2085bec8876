import { ButtonStyle } from 'discord.js';
import type { Card } from '../../domain/challenges/challenge.js';
import { newGame } from '../../engine/game/game.js';
import { gameScene } from '../../engine/game/game-scene.js';
import { isSpoiled } from '../../engine/game/spoiler.js';
import { parOf } from '../../engine/par.js';
import type { Say } from '../../words/say.js';
import { aside, buttonsFor, lines, row, titleOf } from '../views/parts.js';
import type { NameOf } from '../views/plain-name.js';
import { sceneView } from '../views/scene-view.js';
import type { BoardView, View } from '../wire/view.js';
import { scoreIn } from './words.js';

const PLACES = ['🥇', '🥈', '🥉', '4️⃣', '5️⃣'];

/** The picture goes up with a new card, and stays. Where it was refused, the maze is text. */
export function cardView(card: Card, nameOf: NameOf, say: Say): BoardView {
  const take = buttonsFor('challenge', card.id)('take', say('button-take-on'), ButtonStyle.Primary);
  const text = { above: describeDare(card, nameOf, say), below: describeTable(card, nameOf, say) };
  return { ...bodyOf(card, text, say), rows: [row(take)], revision: card.revision };
}

function bodyOf(card: Card, text: { above: string; below: string }, say: Say): View {
  const { maze, hasFog, hasPicture, boardId } = card;
  const isPictureUp = hasPicture && boardId !== null;
  if (hasFog || isPictureUp) return { content: lines(text.above, text.below), keepsFiles: true };
  const surround = { ...text, hasKey: false, isBrief: true };
  return sceneView(gameScene(newGame(maze)), hasPicture ? 'picture' : 'text', say, surround);
}

function describeDare(card: Card, nameOf: NameOf, say: Say): string {
  const { maze, setterId, moves, hasFog } = card;
  const dare = say('challenge-to-beat', { score: scoreIn(maze, moves) });
  const isAtPar = !hasFog && moves === parOf(maze);
  return lines(
    setterId ? say('challenge-by', { name: nameOf(setterId) }) : say('challenge-by-nobody'),
    aside(describeMaze(card, say)),
    isSpoiled(card) ? say('challenge-helped', { dare }) : dare,
    aside(isAtPar && say('challenge-at-par')),
  );
}

function describeMaze(card: Card, say: Say): string | undefined {
  const title = (card.name ?? card.recipe) ? titleOf(card, say) : undefined;
  if (!card.hasFog) return title;
  return title ? say('title-in-fog', { title }) : say('challenge-in-fog');
}

function describeTable({ maze, tried, won, best }: Card, nameOf: NameOf, say: Say): string {
  return lines(
    tried > 0 ? say('challenge-tally', { tried, won }) : say('challenge-untried'),
    ...best.map(
      ({ personId, moves }, place) =>
        `${PLACES[place]} ${nameOf(personId)} · ${say(scoreIn(maze, moves))}`,
    ),
  );
}
