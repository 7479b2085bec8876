import type { Window } from '../engine/maze/window.js';
import type { Scene } from '../engine/scene.js';
import type { Say } from '../words/say.js';
import type { Picture } from './picture/picture.js';

/** A scene, ready to go in a message. It has a `grid` or a `picture`. */
interface Drawing {
  /** As Discord's markdown. */
  readonly grid?: string;
  readonly picture?: Picture;
  /** One line that says what is what. It is the same for every scene of a game or run, and may be empty. */
  readonly key: string;
  /** The part of the maze that is shown. */
  readonly window: Window;
}

export type Look = (scene: Scene, say: Say) => Drawing;
