import type { Maze } from '../../engine/maze/maze.js';
import { rulesOf } from '../../engine/rules/index.js';
import { bareScene, withPlayer } from '../../engine/scene.js';
import type { Say } from '../../words/say.js';
import { describeScene } from './alt-text.js';
import { Painter } from './painter.js';
import type { Picture } from './picture.js';
import { encodePng } from './png.js';

/** A whole maze as it would begin, with no route. */
export function drawPreview(maze: Maze, say: Say): Picture {
  const bare = bareScene(maze);
  const rules = rulesOf(maze);
  const scene = { ...bare, pieces: withPlayer(rules.pieces(maze, rules.start(maze)), maze.start) };
  const bytes = encodePng(new Painter(scene, scene.window).paint(scene));
  return { name: 'preview.png', bytes, alt: describeScene(scene, say) };
}
