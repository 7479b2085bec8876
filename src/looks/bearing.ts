import { type Position, positionOf } from '../engine/maze/maze.js';
import type { Window } from '../engine/maze/window.js';
import { type Phrase, phrase } from '../engine/phrase.js';
import type { Scene } from '../engine/scene.js';

/** Where the window is and which way the exit lies; nothing if the whole maze is in view. */
export function describeWindow(
  scene: Scene,
  window: Window,
  { isBrief = false } = {},
): Phrase | undefined {
  const { width, height } = scene;
  if (window.width === width && window.height === height) return undefined;
  const rows = { top: window.top + 1, bottom: window.top + window.height, height };
  const columns = { left: window.left + 1, right: window.left + window.width, width };
  const bearing = describeBearing(scene, positionOf(scene, scene.focus));
  return isBrief ? bearing : phrase('window', { ...rows, ...columns, bearing });
}

function describeBearing(scene: Scene, here: Position): Phrase {
  const offsets = scene.exits.map((exit) => {
    const { row, column } = positionOf(scene, exit);
    return { down: row - here.row, right: column - here.column };
  });
  if (offsets.length === 0) return phrase('bearing-none');
  const distance = ({ down, right }: (typeof offsets)[number]) => Math.abs(down) + Math.abs(right);
  const { down, right } = offsets.reduce((a, b) => (distance(b) < distance(a) ? b : a));
  const legs = [
    down && phrase('bearing-leg', { tiles: Math.abs(down), way: down > 0 ? 'down' : 'up' }),
    right && phrase('bearing-leg', { tiles: Math.abs(right), way: right > 0 ? 'right' : 'left' }),
  ].filter((leg) => leg !== 0);
  return legs.length > 0 ? phrase('bearing', { legs }) : phrase('bearing-here');
}
