import type { Scene } from '../../engine/scene.js';
import { describeWindow } from '../../looks/bearing.js';
import { LOOKS, type LookName } from '../../looks/index.js';
import type { Say } from '../../words/say.js';
import type { View } from '../wire/view.js';
import { aside, lines } from './parts.js';

/** The lines of a message round its maze. */
export interface Surround {
  readonly above: string;
  readonly below: string;
  /** Whether to say what is what. */
  readonly hasKey: boolean;
}

/** A message that shows a scene. One with a picture falls back on the text look. */
export function sceneView(scene: Scene, look: LookName, say: Say, surround: Surround): View {
  const { grid, picture, key, window } = LOOKS[look](scene, say);
  const where = describeWindow(scene, window);
  const { above, below, hasKey } = surround;
  const content = lines(above, grid, aside(hasKey && key), aside(where && say(where)), below);
  if (!picture) return { content };
  return {
    content,
    picture,
    contentWithoutPicture: sceneView(scene, 'text', say, surround).content,
  };
}
