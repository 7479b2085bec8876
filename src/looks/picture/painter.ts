import { areNeighbours, type Tile } from '../../engine/maze/maze.js';
import type { Window } from '../../engine/maze/window.js';
import { PIECES } from '../../engine/parts/index.js';
import { type Figure, type Scene, tilesByKind } from '../../engine/scene.js';
import { ARTWORK, catchIn, isExitShut, isPiece, likenessOf } from '../artwork.js';
import { isInView, tilesIn } from '../framing.js';
import { Canvas, centreOf, type Rectangle, shrink, span } from './canvas.js';
import {
  CURSOR,
  EXIT,
  FIGURE_INKS,
  FIGURE_SIZE,
  PAW,
  PLAYER,
  PROBE,
  RAT,
  SHUT_EXIT,
  START,
} from './figures.js';
import { Layout } from './layout.js';
import { INK, type Ink } from './palette.js';
import { paintScenery } from './scenery.js';
import { drawSprite, type Sprite, widthOf } from './sprite.js';

const FIGURES = { player: PLAYER, probe: PROBE, start: START, cursor: CURSOR };

/** With more, doors would hide the maze, and an exit is only a green tile. */
const MOST_DOORS = 16;
/** On smaller tiles, dots and thin lines blur into noise, so a mark fills its tile. */
const LEAST_DETAILED_TILE = 5;
/** On smaller tiles a figure is a speck on a phone, so a ring leads the eye to it. */
const LEAST_UNRINGED_TILE = 18;
const RING = { radius: 22, thickness: 4 };

/** Paints scenes of one maze. Walls and fog are painted once, as the first scene has them. */
export class Painter {
  readonly layout: Layout;
  readonly #tiles: readonly Tile[];
  readonly #scenery: Canvas;

  constructor(first: Scene, window: Window, room?: number) {
    this.layout = new Layout(first, window, room);
    this.#tiles = tilesIn(first, window);
    this.#scenery = paintScenery(first, this.layout, this.#tiles);
  }

  paint(scene: Scene): Canvas {
    const canvas = this.#scenery.copy();
    const isShown = (tile: Tile) => isInView(scene, this.layout.window, tile);
    const pieces = scene.pieces.filter(({ tile }) => isShown(tile));
    this.#paintGround(canvas, scene, pieces);
    this.#paintRoute(canvas, scene.route?.() ?? [], isShown);
    this.#paintMarks(canvas, scene);

    const exits = scene.exits.filter(isShown);
    for (const exit of exits.length <= MOST_DOORS ? exits : []) {
      this.#paintExit(canvas, scene, exit);
    }
    if ((scene.subject === 'run' || scene.subject === 'flood') && isShown(scene.start)) {
      this.draw(canvas, START, this.layout.placeOf(scene.start));
    }

    const caughtAt = catchIn(scene);
    for (const figure of pieces) {
      const { kind, tile } = figure;
      const isHidden = isPiece(kind) ? ARTWORK[kind].isGround : tile === caughtAt;
      if (isHidden) continue;
      if (!isPiece(kind) || PIECES[kind].afterMove) this.#ring(canvas, tile, INK.white);
      this.draw(canvas, spriteOf(figure, tile === caughtAt), this.layout.placeOf(tile));
    }
    return canvas;
  }

  /** Centres a figure on a place, at the whole scale that comes nearest to filling a tile. */
  draw(canvas: Canvas, figure: Sprite, place: Rectangle, inks: Record<string, Ink> = FIGURE_INKS) {
    const scale = this.#isFine ? 1 : Math.max(2, Math.round(this.layout.tileSize / FIGURE_SIZE));
    drawCentred(canvas, figure, place, scale, inks);
  }

  get #isFine(): boolean {
    return this.layout.tileSize < LEAST_UNRINGED_TILE;
  }

  #paintGround(canvas: Canvas, scene: Scene, pieces: readonly Figure[]): void {
    const lay = (kind: Figure['kind'], tiles: readonly Tile[]) => {
      if (!isPiece(kind) || !ARTWORK[kind].isGround) return;
      const stamp = stretched(ARTWORK[kind].sprite, this.layout.tileSize).rows();
      for (const tile of tiles) canvas.pasteRows(stamp, this.layout.placeOf(tile));
    };
    const isFloor = (tile: Tile) => !['wall', 'fog'].includes(scene.sightAt(tile));
    if (scene.ground) lay(scene.ground, this.#tiles.filter(isFloor));
    for (const [kind, tiles] of tilesByKind(pieces)) lay(kind, tiles);
  }

  #paintExit(canvas: Canvas, scene: Scene, exit: Tile): void {
    const place = this.layout.placeOf(exit);
    this.#ring(canvas, exit, INK.exit);
    if (isExitShut(scene)) this.draw(canvas, SHUT_EXIT, place);
    // A figure would be hard to make out against the door.
    else if (scene.pieces.some(({ tile }) => tile === exit)) canvas.fill(place, INK.exit);
    else this.draw(canvas, EXIT, place);
  }

  #paintMarks(canvas: Canvas, scene: Scene): void {
    for (const tile of this.#tiles) {
      const sight = scene.sightAt(tile);
      if (sight === 'spent') canvas.fill(middleOf(this.layout.placeOf(tile)), INK.spent);
      else if (sight === 'trail') drawPaw(canvas, this.layout.placeOf(tile));
      else if (sight === 'both') canvas.fill(middleOf(this.layout.placeOf(tile)), INK.pink);
      else if (sight === 'exit' && scene.exits.length > MOST_DOORS) {
        canvas.fill(this.layout.placeOf(tile), INK.exit);
      }
    }
  }

  #paintRoute(canvas: Canvas, route: readonly Tile[], isShown: (tile: Tile) => boolean): void {
    const middleAt = (tile: Tile) => middleOf(this.layout.placeOf(tile));
    for (const [index, tile] of route.entries()) {
      if (!isShown(tile)) continue;
      const before = route[index - 1] ?? tile;
      // No line joins a mouse hole to its twin.
      const isJoined = isShown(before) && areNeighbours(this.layout.grid, before, tile);
      canvas.fill(span(middleAt(isJoined ? before : tile), middleAt(tile)), INK.route);
    }
  }

  #ring(canvas: Canvas, tile: Tile, ink: Ink): void {
    if (!this.#isFine) return;
    canvas.ring(centreOf(this.layout.placeOf(tile)), RING.radius, RING.thickness, ink);
  }
}

function spriteOf({ kind, heading }: Figure, hasCaught: boolean): Sprite {
  if (isPiece(kind)) return likenessOf(kind, hasCaught).sprite;
  if (kind !== 'rat') return FIGURES[kind];
  return heading ? RAT[heading] : PLAYER;
}

function stretched(sprite: Sprite, size: number): Canvas {
  const tile = new Canvas(size, size);
  const inks: Record<string, Ink> = FIGURE_INKS;
  const dotAt = (pixel: number) => Math.floor((pixel * sprite.length) / size);
  for (const at of tile.pixels.keys()) {
    tile.pixels[at] = inks[sprite[dotAt(Math.floor(at / size))]?.[dotAt(at % size)] ?? ''] ?? 0;
  }
  return tile;
}

function drawPaw(canvas: Canvas, place: Rectangle): void {
  const scale = Math.floor(place.width / 2 / widthOf(PAW));
  if (scale === 0) canvas.fill(middleOf(place), INK.pink);
  else drawCentred(canvas, PAW, place, scale, { '#': INK.pink });
}

function drawCentred(
  canvas: Canvas,
  sprite: Sprite,
  place: Rectangle,
  scale: number,
  inks: Record<string, Ink>,
) {
  const x = place.x + Math.floor((place.width - scale * widthOf(sprite)) / 2);
  const y = place.y + Math.floor((place.height - scale * sprite.length) / 2);
  drawSprite(canvas, sprite, { x, y }, scale, inks);
}

function middleOf(tile: Rectangle): Rectangle {
  return tile.width < LEAST_DETAILED_TILE ? tile : shrink(tile, Math.floor(tile.width * 0.37));
}
