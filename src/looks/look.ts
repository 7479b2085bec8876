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

export interface Wording {
  /** A game's key gives up what it must, to fit one line of a phone. */
  readonly isBrief?: boolean;
}

export type Look = (scene: Scene, say: Say, wording?: Wording) => Drawing;
