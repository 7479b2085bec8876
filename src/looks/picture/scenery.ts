import type { Direction } from '../../engine/maze/direction.js';
import { beside, type PuzzleKind, positionOf, type Tile } from '../../engine/maze/maze.js';
import type { Scene } from '../../engine/scene.js';
import { Canvas, type Rectangle, shrink } from './canvas.js';
import { type Layout, MARGIN } from './layout.js';
import { INK, type Ink } from './palette.js';
import { drawSprite } from './sprite.js';

interface Theme {
  readonly wall: Ink;
  readonly top: Ink;
  readonly foot: Ink;
  /** Chequered, where a puzzle has people count tiles. */
  readonly floors: readonly [Ink, Ink];
  readonly glint?: Ink;
}

const CHEQUER = [INK.floor, INK.floorTile] as const;

const THEMES: Record<PuzzleKind | 'plain', Theme> = {
  plain: { wall: INK.wall, top: INK.wallTop, foot: INK.wallFoot, floors: [INK.floor, INK.floor] },
  cat: { wall: INK.plum, top: INK.plumTop, foot: INK.plumFoot, floors: CHEQUER },
  cheese: { wall: INK.brick, top: INK.brickTop, foot: INK.brickFoot, floors: CHEQUER },
  ice: {
    wall: INK.snow,
    top: INK.white,
    foot: INK.snowFoot,
    floors: [INK.ice, INK.iceTile],
    glint: INK.glint,
  },
};

/** Textures are drawn on a grid of this many dots a tile, and only where a dot is a pixel. */
const DOTS = 12;
const GLINT = ['...#...', '..#....', '.#...#.', '#...#..'];
const WISP = ['..###...', '.######.', '########'];

/** What never moves: walls, floor and fog. */
export function paintScenery(scene: Scene, layout: Layout, tiles: readonly Tile[]): Canvas {
  const theme = THEMES[scene.puzzle ?? 'plain'];
  const canvas = new Canvas(layout.width, layout.height, INK.card);
  const whole = { x: 0, y: 0, width: canvas.width, height: canvas.height };
  canvas.fill(shrink(whole, MARGIN - 2), theme.foot);
  const dot = Math.floor(layout.tileSize / DOTS);

  for (const tile of tiles) {
    const place = layout.placeOf(tile);
    const { row, column } = positionOf(scene, tile);
    const isSprinkled = dot > 0 && (3 * row + column * column + row * column) % 5 === 0;
    const inset = { x: place.x + 2 * dot, y: place.y + 4 * dot };
    const sight = scene.sightAt(tile);
    if (sight === 'wall') {
      paintWall(canvas, place, theme, (way) => {
        const next = beside(scene, tile, way);
        return next !== undefined && scene.sightAt(next) !== 'wall';
      });
    } else if (sight === 'fog') {
      canvas.fill(place, INK.fog);
      if (isSprinkled) drawSprite(canvas, WISP, inset, dot, { '#': INK.mist });
    } else {
      canvas.fill(place, theme.floors[(row + column) % 2 ? 1 : 0]);
      if (isSprinkled && theme.glint) drawSprite(canvas, GLINT, inset, dot, { '#': theme.glint });
    }
  }
  return canvas;
}

/** Lit from above, with a face of bricks where there is no wall in front. */
function paintWall(
  canvas: Canvas,
  place: Rectangle,
  theme: Theme,
  isBare: (way: Direction) => boolean,
) {
  canvas.fill(place, theme.wall);
  const dot = Math.floor(place.width / DOTS);
  if (dot === 0) return;
  if (isBare('up')) canvas.fill({ ...place, height: dot }, theme.top);
  if (!isBare('down')) return;
  const height = (dot > 1 ? 4 : 2) * dot;
  const y = place.y + place.height - height;
  canvas.fill({ ...place, y, height }, theme.foot);
  if (dot === 1) return;
  const brick = { width: Math.floor(place.width / 2) - dot, height: dot };
  canvas.fill({ ...brick, x: place.x, y: y + dot }, theme.wall);
  canvas.fill({ ...brick, x: place.x + brick.width + dot, y: y + dot }, theme.wall);
}
