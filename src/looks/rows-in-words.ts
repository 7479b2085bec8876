import { nameOf } from '../engine/drafts/brushes.js';
import type { Tile } from '../engine/maze/maze.js';
import { type Phrase, phrase } from '../engine/phrase.js';
import type { Scene } from '../engine/scene.js';
import type { Say } from '../words/say.js';
import { isPiece } from './artwork.js';

/** The rows that a code block would show, each as its stretches. Wall is whatever is not named. */
export function rowsInWords(scene: Scene, say: Say): string[] {
  const { top, left, width, height } = scene.window;
  return Array.from({ length: height }, (_, below) => {
    const row = top + below;
    const stretches: { name?: string; from: number; to: number }[] = [];
    for (let column = left; column < left + width; column++) {
      const things = thingsAt(scene, row * scene.width + column);
      const name = things && say('words-together', { things });
      const last = stretches.at(-1);
      if (last && last.name === name) last.to++;
      else stretches.push({ name, from: column + 1, to: column + 1 });
    }
    const named = stretches.flatMap(({ name, from, to }) => {
      if (!name) return [];
      return from === to
        ? say('words-tile', { name, from })
        : say('words-stretch', { name, from, to });
    });
    const tiles = named.join(say('ways-separator')) || say('words-wall');
    return say('words-row', { row: row + 1, tiles });
  });
}

function thingsAt(scene: Scene, tile: Tile): Phrase[] | undefined {
  const sight = scene.sightAt(tile);
  if (sight === 'wall') return undefined;
  const things = scene.pieces
    .filter((figure) => figure.tile === tile && figure.kind !== 'cursor')
    .map(({ kind }) => (isPiece(kind) || kind === 'start' ? nameOf(kind) : phrase('words-you')))
    .reverse();
  if (sight === 'exit' || sight === 'fog') things.push(phrase(`words-${sight}`));
  if (things.length > 0) return things;
  return [phrase(scene.ground ? `piece-${scene.ground}` : 'words-floor')];
}
