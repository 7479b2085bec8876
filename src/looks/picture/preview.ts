import type { Maze } from '../../engine/maze/maze.js';
import { wholeOf } from '../../engine/maze/window.js';
import { rulesOf } from '../../engine/rules/index.js';
import { fixtureAt, outlineOf, type Scene } from '../../engine/scene.js';
import type { Say } from '../../words/say.js';
import { describeScene } from './board.js';
import { Painter } from './painter.js';
import type { Picture } from './picture.js';
import { encodePng } from './png.js';

/** A whole maze as it would begin, with no route. */
export function drawPreview(maze: Maze, say: Say): Picture {
  const bare = bareScene(maze);
  const rules = rulesOf(maze);
  const player = { kind: 'player', tile: maze.start } as const;
  const scene = { ...bare, pieces: [player, ...rules.pieces(maze, rules.start(maze))] };
  const bytes = encodePng(new Painter(scene, scene.window).paint(scene));
  return { name: 'preview.png', bytes, alt: describeScene(scene, say) };
}

/** A whole maze with nobody in it. */
export function bareScene(maze: Maze): Scene {
  return {
    subject: 'game',
    hasFog: false,
    sightAt: (tile) => fixtureAt(maze, tile) ?? 'floor',
    pieces: [],
    focus: maze.start,
    window: wholeOf(maze),
    ...outlineOf(maze),
  };
}
