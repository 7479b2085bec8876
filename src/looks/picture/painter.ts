import type { Tile } from '../../engine/maze/maze.js';
import type { Window } from '../../engine/maze/window.js';
import type { Figure, Scene } from '../../engine/scene.js';
import { isInView, tilesIn } from '../framing.js';
import { catchIn, isExitShut } from '../plight.js';
import { type Canvas, centreOf, type Rectangle, shrink, span } from './canvas.js';
import {
  CAT,
  CHEESE,
  EXIT,
  FED_CAT,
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

const FIGURES: Partial<Record<Figure['kind'], Sprite>> = {
  player: PLAYER,
  probe: PROBE,
  cat: CAT,
  cheese: CHEESE,
};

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
    this.#paintRoute(canvas, scene.route?.() ?? [], isShown);
    this.#paintMarks(canvas, scene);

    const exits = scene.exits.filter(isShown);
    for (const exit of exits.length <= MOST_DOORS ? exits : []) {
      this.#paintExit(canvas, scene, exit);
    }
    if (scene.subject !== 'game' && isShown(scene.start)) {
      if (scene.subject === 'review') this.#ring(canvas, scene.start, INK.start);
      this.draw(canvas, START, this.layout.placeOf(scene.start));
    }

    const caughtAt = catchIn(scene);
    for (const piece of scene.pieces.filter(({ tile }) => isShown(tile))) {
      if (piece.tile === caughtAt && piece.kind !== 'cat') continue;
      if (piece.kind !== 'cheese') this.#ring(canvas, piece.tile, INK.white);
      const figure = piece.tile === caughtAt ? FED_CAT : figureOf(piece);
      this.draw(canvas, figure, this.layout.placeOf(piece.tile));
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
    let previous: Rectangle | undefined;
    for (const tile of route) {
      const middle = isShown(tile) ? middleOf(this.layout.placeOf(tile)) : undefined;
      if (middle) canvas.fill(span(previous ?? middle, middle), INK.route);
      previous = middle;
    }
  }

  #ring(canvas: Canvas, tile: Tile, ink: Ink): void {
    if (!this.#isFine) return;
    canvas.ring(centreOf(this.layout.placeOf(tile)), RING.radius, RING.thickness, ink);
  }
}

function figureOf({ kind, heading }: Figure): Sprite {
  if (kind !== 'rat') return FIGURES[kind] ?? PROBE;
  return heading ? RAT[heading] : PLAYER;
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
