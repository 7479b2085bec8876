import type { Direction } from '../../engine/maze/direction.js';
import { beside, type PuzzleKind, positionOf, type Tile } from '../../engine/maze/maze.js';
import type { Scene } from '../../engine/scene.js';
import { Canvas, shrink } from './canvas.js';
import { type Layout, MARGIN } from './layout.js';
import { INK, type Ink } from './palette.js';
import { drawSprite } from './sprite.js';

interface Theme {
  readonly wall: Ink;
  readonly top: Ink;
  readonly foot: Ink;
  /** Chequered, where a puzzle has people count tiles. */
  readonly floors: readonly [Ink, Ink];
}

const CHEQUER = [INK.floor, INK.floorTile] as const;

const THEMES: Record<PuzzleKind | 'plain', Theme> = {
  plain: { wall: INK.wall, top: INK.wallTop, foot: INK.wallFoot, floors: [INK.floor, INK.floor] },
  cat: { wall: INK.plum, top: INK.plumTop, foot: INK.plumFoot, floors: CHEQUER },
  cheese: { wall: INK.brick, top: INK.brickTop, foot: INK.brickFoot, floors: CHEQUER },
  mix: { wall: INK.plum, top: INK.plumTop, foot: INK.plumFoot, floors: CHEQUER },
  // Every tile of its floor is drawn as ice.
  ice: { wall: INK.rock, top: INK.rockTop, foot: INK.card, floors: CHEQUER },
};

/** Textures are drawn on a grid of this many dots a tile, and only where a dot is a pixel. */
const DOTS = 9;
const WISP = ['..###...', '.######.', '########'];

/** How a tile of scenery looks. A wall is lit from above, and shows its bricks from below. */
type Variety = `wall${'' | '-lit'}${'' | '-bricks'}` | 'fog' | 'fog-wisp' | 'floor' | 'chequer';

/** What never moves: walls, floor and fog. Each variety is drawn once, and then stamped. */
export function paintScenery(scene: Scene, layout: Layout, tiles: readonly Tile[]): Canvas {
  const theme = THEMES[scene.puzzle ?? 'plain'];
  const canvas = new Canvas(layout.width, layout.height, INK.card);
  const whole = { x: 0, y: 0, width: canvas.width, height: canvas.height };
  canvas.fill(shrink(whole, MARGIN - 2), theme.foot);
  const stamps = new Map<Variety, Uint8Array[]>();
  for (const tile of tiles) {
    const variety = varietyAt(scene, tile);
    const stamp = stamps.get(variety) ?? drawTile(variety, theme, layout.tileSize).rows();
    stamps.set(variety, stamp);
    canvas.pasteRows(stamp, layout.placeOf(tile));
  }
  return canvas;
}

function varietyAt(scene: Scene, tile: Tile): Variety {
  const sight = scene.sightAt(tile);
  if (sight === 'wall') {
    const isBare = (way: Direction) => scene.sightAt(beside(scene, tile, way) ?? tile) !== 'wall';
    return `wall${isBare('up') ? '-lit' : ''}${isBare('down') ? '-bricks' : ''}`;
  }
  const { row, column } = positionOf(scene, tile);
  if (sight !== 'fog') return (row + column) % 2 === 0 ? 'floor' : 'chequer';
  return (3 * row + column * column + row * column) % 5 === 0 ? 'fog-wisp' : 'fog';
}

function drawTile(variety: Variety, theme: Theme, size: number): Canvas {
  if (variety.startsWith('wall')) return drawWall(variety, theme, size);
  const isFog = variety.startsWith('fog');
  const floor = theme.floors[variety === 'chequer' ? 1 : 0];
  const tile = new Canvas(size, size, isFog ? INK.fog : floor);
  const dot = Math.floor(size / DOTS);
  if (variety === 'fog-wisp')
    drawSprite(tile, WISP, { x: dot, y: 3 * dot }, dot, { '#': INK.mist });
  return tile;
}

function drawWall(variety: Variety, theme: Theme, size: number): Canvas {
  const tile = new Canvas(size, size, theme.wall);
  const dot = Math.floor(size / DOTS);
  if (variety.includes('lit')) tile.fill({ x: 0, y: 0, width: size, height: dot }, theme.top);
  if (!variety.includes('bricks')) return tile;
  const height = (dot > 1 ? 3 : 2) * dot;
  tile.fill({ x: 0, y: size - height, width: size, height }, theme.foot);
  for (const x of dot > 1 ? [0, size / 2] : []) {
    tile.fill({ x, y: size - height + dot, width: size / 2 - dot, height: dot }, theme.wall);
  }
  return tile;
}
