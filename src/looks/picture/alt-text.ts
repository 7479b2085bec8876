import { DIRECTIONS } from '../../engine/maze/direction.js';
import { beside } from '../../engine/maze/maze.js';
import { phrase } from '../../engine/phrase.js';
import type { Scene } from '../../engine/scene.js';
import type { Say } from '../../words/say.js';
import { describeExits, describeFigures, describePieces } from '../places.js';

const LONGEST_ALT = 1000;

/** Joins sentences, leaving out the last ones in a language where they would not fit. */
export function fitAlt(sentences: readonly string[]): string {
  const alt = sentences.join(' ');
  return alt.length <= LONGEST_ALT ? alt : fitAlt(sentences.slice(0, -1));
}

/** Enough to play by, for someone who can't see the picture. */
export function describeScene(scene: Scene, say: Say): string {
  const ways = DIRECTIONS.filter((way) => {
    const next = beside(scene, scene.focus, way);
    return next !== undefined && scene.sightAt(next) !== 'wall';
  }).map((way) => phrase(`move-${way}`));
  return fitAlt([
    say('alt-maze', { width: scene.width, height: scene.height }),
    ...describeFigures(scene, say),
    ...describeExits(scene, say),
    ...describePieces(scene, say),
    ...(scene.subject === 'game' && ways.length > 0 ? [say('alt-ways', { ways })] : []),
  ]);
}
