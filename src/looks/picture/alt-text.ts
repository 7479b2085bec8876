import { DIRECTIONS } from '../../engine/maze/direction.js';
import { beside, positionOf } from '../../engine/maze/maze.js';
import { type Phrase, phrase } from '../../engine/phrase.js';
import type { Scene } from '../../engine/scene.js';
import type { Say } from '../../words/say.js';

const LONGEST_ALT = 1000;

/** Joins sentences, leaving out the last ones in a language where they would not fit. */
export function fitAlt(sentences: readonly string[]): string {
  const alt = sentences.join(' ');
  return alt.length <= LONGEST_ALT ? alt : fitAlt(sentences.slice(0, -1));
}

/** Enough to play by, for someone who can't see the picture. */
export function describeScene(scene: Scene, say: Say): string {
  const at = (tile: number) => {
    const { row, column } = positionOf(scene, tile);
    return phrase('alt-place', { row: row + 1, column: column + 1 });
  };
  const sentences: Phrase[] = [phrase('alt-maze', { width: scene.width, height: scene.height })];
  if (scene.subject === 'review') sentences.push(phrase('alt-start', { place: at(scene.start) }));
  for (const { kind, tile } of scene.pieces) {
    sentences.push(phrase(`alt-piece-${kind}`, { place: at(tile) }));
  }
  const [exit] = scene.exits;
  if (exit !== undefined) {
    sentences.push(phrase('alt-exit', { place: at(exit), exits: scene.exits.length }));
  }
  const ways = DIRECTIONS.filter((way) => {
    const next = beside(scene, scene.focus, way);
    return next !== undefined && scene.sightAt(next) !== 'wall';
  }).map((way) => phrase(`move-${way}`));
  if (scene.subject === 'game' && ways.length > 0) sentences.push(phrase('alt-ways', { ways }));
  return fitAlt(sentences.map((sentence) => say(sentence)));
}
