import type { PieceKind } from '../engine/parts/index.js';
import { type Arg, type Phrase, phrase } from '../engine/phrase.js';
import type { Scene } from '../engine/scene.js';
import type { Say } from '../words/say.js';
import { firstThatFits, fitsPhone } from '../words/width.js';
import type { Wording } from './look.js';

/** What a key can explain, beside a puzzle's pieces. */
export type Keyed =
  'player' | 'rat' | 'probe' | 'start' | 'exit' | 'fog' | 'trail' | 'route' | 'both' | 'spent';

/** How a look shows things, to go in a sentence. */
interface Marks {
  markOf(thing: Keyed): Arg;
  /** Undefined if the look has no mark for it. */
  markOfPiece(kind: PieceKind): string | undefined;
}

/** It depends only on what a game or run never changes, so that a board keeps its height. */
export function keyOf(scene: Scene, marks: Marks, say: Say, { isBrief }: Wording = {}): string {
  const things = keyedIn(scene);
  const pieces = scene.pieceKinds.flatMap((kind) => {
    const mark = marks.markOfPiece(kind);
    return mark ? `${mark} ${say(`piece-${kind}`)}` : [];
  });
  const explain = (some: Keyed[]) => [say(sentenceOn(some, scene, marks)), ...pieces].join(' · ');
  if (!isBrief) return explain(things);
  for (let count = things.length; count > 0; count--) {
    const key = explain(things.slice(0, count));
    if (fitsPhone(key)) return key;
  }
  // The player's mark is the last to go, since someone may have only just joined.
  const player = marks.markOf('player');
  const you = typeof player === 'string' ? [`${player} ${say('words-you')}`] : [];
  const entries = [...you, ...pieces];
  const shorter = entries.map((_, left) => entries.slice(0, entries.length - left).join(' · '));
  return firstThatFits([explain(things.slice(0, 1)), ...shorter]);
}

function sentenceOn(things: readonly Keyed[], { subject }: Scene, { markOf }: Marks): Phrase {
  return things
    .map((thing): Phrase => phrase(`key-${thing}`, { mark: markOf(thing), subject }))
    .reduce((entries, next) => phrase('key-list', { entries, next }));
}

function keyedIn(scene: Scene): Keyed[] {
  const surroundings: Keyed[] = [];
  if (scene.exits.length > 0) surroundings.push('exit');
  if (scene.hasFog) surroundings.push('fog');
  switch (scene.subject) {
    case 'game':
      // A puzzle's key has its pieces to name, and little room on a phone.
      return ['player', ...surroundings, ...(scene.puzzle ? [] : (['trail'] as const))];
    case 'run':
      // A puzzle's best line backs out of nothing.
      return ['rat', ...surroundings, 'route', ...(scene.puzzle ? [] : (['spent'] as const))];
    case 'flood':
      return ['probe', ...surroundings, 'spent', 'route'];
    case 'draft':
      return ['start', ...surroundings];
    case 'review': {
      const trail = hasTrail(scene) ? (['trail', 'both'] as const) : [];
      return ['route', ...trail, 'start', ...surroundings];
    }
  }
}

function hasTrail(scene: Scene): boolean {
  for (let tile = 0; tile < scene.width * scene.height; tile++) {
    if (['trail', 'both'].includes(scene.sightAt(tile))) return true;
  }
  return false;
}
