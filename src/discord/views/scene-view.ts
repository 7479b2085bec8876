import type { Scene } from '../../engine/scene.js';
import { describeWindow } from '../../looks/bearing.js';
import { LOOKS, type LookName } from '../../looks/index.js';
import type { Say } from '../../words/say.js';
import type { View } from '../wire/view.js';
import { aside, lines, oneLine } from './parts.js';

/** The lines of a message round its maze. */
export interface Surround {
  readonly above: string;
  readonly below: string;
  /** Whether to say what is what. */
  readonly hasKey: boolean;
  /** Its key fits one line, and of a maze that scrolls it says only which way the exit lies. */
  readonly isBrief?: boolean;
  /** Past so many, some lines are shared. */
  readonly mostLines?: number;
}

/** A message that shows a scene. One with a picture falls back on the text look. */
export function sceneView(scene: Scene, look: LookName, say: Say, surround: Surround): View {
  const { above, below, hasKey, isBrief, mostLines = Number.POSITIVE_INFINITY } = surround;
  const { grid, picture, key, window } = LOOKS[look](scene, say, { isBrief });
  const where = describeWindow(scene, window, { isBrief });
  const under = lines(aside(hasKey && key), aside(where && say(where)), below);
  const content = lines(above, grid, fit(under, mostLines - above.split('\n').length));
  if (!picture) return { content };
  return {
    content,
    picture,
    contentWithoutPicture: sceneView(scene, 'text', say, surround).content,
  };
}

/** Small print is run together first, so that each of a puzzle's rules keeps a line if it can. */
function fit(text: string, room: number): string {
  const all = text.split('\n');
  while (all.length > Math.max(1, room)) {
    const pairs = all.slice(1).map((second, at) => ({ at, both: [all[at] ?? '', second] }));
    const small = pairs.filter(({ both }) => both.every(isAside));
    const { at, both } = (small.length > 0 ? small : pairs).reduce((one, other) =>
      other.both.join('').length < one.both.join('').length ? other : one,
    );
    const texts = both.map(oneLine);
    all.splice(at, 2, small.length > 0 ? `-# ${texts.join(' · ')}` : texts.join(' '));
  }
  return lines(...all);
}

function isAside(line: string): boolean {
  return line.startsWith('-# ');
}
