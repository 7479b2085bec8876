import { type Arg, type Phrase, phrase } from '../engine/phrase.js';
import type { Scene } from '../engine/scene.js';
import type { Say } from '../words/say.js';

/** What a key can explain. */
export type Keyed =
  | 'player'
  | 'rat'
  | 'probe'
  | 'exit'
  | 'fog'
  | 'cat'
  | 'cheese'
  | 'ice'
  | 'trail'
  | 'route'
  | 'both'
  | 'spent';

/** How a look shows something, to go in a sentence. Undefined if it has no mark for it. */
type MarkOf = (thing: Keyed) => Arg | undefined;

/** There are few keys in a language, and every frame of every board has one. */
const known = new WeakMap<Say, Map<string, string>>();

/** It depends only on what a game or run never changes, so that a board keeps its height. */
export function keyOf(scene: Scene, markOf: MarkOf, say: Say): string {
  const things = keyedIn(scene);
  const marks = things.map(markOf);
  const keys = known.get(say) ?? new Map<string, string>();
  const id = JSON.stringify([scene.subject, things, marks]);
  const key = keys.get(id) ?? say(listOf(things, marks, scene.subject));
  known.set(say, keys.set(id, key));
  return key;
}

function listOf(things: Keyed[], marks: (Arg | undefined)[], subject: Scene['subject']): Phrase {
  return things
    .flatMap((thing, index): Phrase[] => {
      const mark = marks[index];
      return mark === undefined ? [] : [phrase(`key-${thing}`, { mark, subject })];
    })
    .reduce((entries, next) => phrase('key-list', { entries, next }));
}

function keyedIn(scene: Scene): Keyed[] {
  const surroundings: Keyed[] = [];
  if (scene.exits.length > 0) surroundings.push('exit');
  if (scene.hasFog) surroundings.push('fog');
  if (scene.puzzle && scene.puzzle !== 'mix') surroundings.push(scene.puzzle);
  switch (scene.subject) {
    case 'game':
      // A puzzle's key has its piece to name, and must fit on one line of a phone.
      return ['player', ...surroundings, ...(scene.puzzle ? [] : (['trail'] as const))];
    case 'run':
      // A puzzle's best line backs out of nothing.
      return ['rat', ...surroundings, 'route', ...(scene.puzzle ? [] : (['spent'] as const))];
    case 'flood':
      return ['probe', ...surroundings, 'spent', 'route'];
    case 'review':
      return ['route', ...(hasTrail(scene) ? (['trail', 'both'] as const) : []), ...surroundings];
  }
}

function hasTrail(scene: Scene): boolean {
  for (let tile = 0; tile < scene.width * scene.height; tile++) {
    if (['trail', 'both'].includes(scene.sightAt(tile))) return true;
  }
  return false;
}
