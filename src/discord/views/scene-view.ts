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
  /** Of a maze that scrolls, it says only which way the exit lies. */
  readonly isBrief?: boolean;
  /** Lines past so many share the last. */
  readonly mostLines?: number;
}

/** A message that shows a scene. One with a picture falls back on the text look. */
export function sceneView(scene: Scene, look: LookName, say: Say, surround: Surround): View {
  const { grid, picture, key, window } = LOOKS[look](scene, say);
  const { above, below, hasKey, isBrief, mostLines = Number.POSITIVE_INFINITY } = surround;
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

function fit(text: string, room: number): string {
  const all = text.split('\n');
  if (all.length <= room) return text;
  return lines(...all.slice(0, room - 1), aside(oneLine(lines(...all.slice(room - 1)))));
}
