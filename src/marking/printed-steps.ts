import { isExit, type Tile } from '../engine/maze/maze.js';
import { count } from '../host-words.js';
import { Refusal } from '../refusal.js';
import type { Answer, Exercise } from './answer.js';
import { marksIn, type Print } from './prints.js';
import { movesThrough, placeOf, tilesAround, wayOver } from './ways.js';

/**
 * The maze printed at each step. Whatever the symbols mean, a tile changes only as the rat enters
 * or leaves it. Undefined if the prints leap ahead, as do a maze and then its solution.
 */
export function readPrintedSteps(
  prints: readonly Print[],
  exercise: Exercise,
): Answer | Refusal | undefined {
  const { maze } = exercise;
  if (prints.length < 2) return undefined;
  const trail = new Trail(exercise);
  let [printsSinceAStep, printsOfSteps] = [0, 0];
  for (const changed of changesIn(prints, exercise)) {
    const fresh = changed.filter((tile) => !trail.has(tile));
    if (fresh.length > 1) return undefined;
    const next = fresh[0] ?? trail.earliestOf(changed.filter((tile) => tile !== trail.end));
    printsSinceAStep = next === undefined ? printsSinceAStep + 1 : 0;
    if (next !== undefined && !trail.goTo(next)) {
      return new Refusal(
        `Its rat leaps from ${placeOf(maze, trail.end)} to ${placeOf(maze, next)}.`,
      );
    }
    if (trail.steps > 0) printsOfSteps++;
    if (isExit(maze, trail.end)) break;
  }
  if (trail.steps === 0) return undefined;
  // A step onto an exit that keeps its letter changes nothing.
  const hidden = marksIn(prints.at(-1) ?? [], exercise).filter((tile) => isExit(maze, tile));
  trail.finish(hidden, Math.max(printsSinceAStep, printsOfSteps - trail.steps));
  return {
    form: 'steps',
    readAs: `the maze printed at each step, ${count(prints.length, 'time')}`,
    caveat: doubtOf(printsOfSteps - trail.steps),
    moves: movesThrough(maze, trail.tiles),
  };
}

/** Steps that don't show are borne out only if there is one print for each. */
function doubtOf(sparePrints: number): string | undefined {
  if (sparePrints === 0) return undefined;
  return sparePrints > 0
    ? `It has ${count(sparePrints, 'print')} more than steps, which may be turns or hidden steps.`
    : `It has no print for ${count(-sparePrints, 'step')} over marked tiles, which are filled in.`;
}

function* changesIn(prints: readonly Print[], exercise: Exercise): Generator<Tile[]> {
  const { maze } = exercise;
  let before: Print | undefined;
  for (const print of prints) {
    yield before
      ? [...maze.kinds.keys()].filter((tile) => print[tile] !== before?.[tile])
      : marksIn(print, exercise).filter((tile) => !isExit(maze, tile));
    before = print;
  }
}

/** Where the rat has been. Steps over tiles that are marked already don't show, so it adds them. */
class Trail {
  readonly tiles: Tile[] = [];
  end: Tile;
  readonly #visited = new Set<Tile>();
  /** From the start to where the rat is, without what it has backed out of. */
  readonly #route: Tile[] = [];
  #isAsSet = true;

  constructor(private readonly exercise: Exercise) {
    this.end = exercise.maze.start;
    this.#add([this.end]);
  }

  get steps(): number {
    return this.tiles.length - 1;
  }

  has(tile: Tile): boolean {
    return this.#visited.has(tile);
  }

  earliestOf(tiles: readonly Tile[]): Tile | undefined {
    return tiles.length > 1 ? this.#route.find((tile) => tiles.includes(tile)) : tiles[0];
  }

  /** False if no marked tiles lead there. */
  goTo(tile: Tile): boolean {
    const { maze } = this.exercise;
    const way = tilesAround(maze, this.end).includes(tile)
      ? [tile]
      : (this.#wayOfSetRat(tile) ??
        this.#wayBack(tile) ??
        wayOver(maze, this.end, tile, this.#visited));
    this.#add(way ?? []);
    return way !== undefined;
  }

  /** The last few prints show no step: the rat went back, or on to an exit that hides it. */
  finish(hidden: readonly Tile[], prints: number): void {
    const { maze, walk } = this.exercise;
    if (isExit(maze, this.end)) return;
    const rest = this.#isAsSet && walk ? [[...walk.tiles.subarray(this.tiles.length)]] : [];
    const ways = [...rest, ...hidden.map((exit) => this.#wayBack(exit) ?? [])];
    const isUnseen = (tile: Tile) => this.has(tile) || hidden.includes(tile);
    this.#add(ways.find((way) => way.length <= prints && way.every(isUnseen)) ?? []);
  }

  /** Where the prints can't tell, a rat that has been right so far is taken to be right. */
  #wayOfSetRat(to: Tile): Tile[] | undefined {
    const way: Tile[] = [];
    const rest = this.#isAsSet ? this.exercise.walk?.tiles.subarray(this.tiles.length) : undefined;
    for (const tile of rest ?? []) {
      way.push(tile);
      if (tile === to) return way;
      if (!this.has(tile)) break;
    }
    return undefined;
  }

  #wayBack(to: Tile): Tile[] | undefined {
    const around = tilesAround(this.exercise.maze, to);
    const fork = this.#route.findLastIndex((tile) => around.includes(tile));
    return fork < 0 ? undefined : [...this.#route.slice(fork, -1).reverse(), to];
  }

  #add(tiles: readonly Tile[]): void {
    for (const tile of tiles) {
      this.#isAsSet &&= this.exercise.walk?.tiles[this.tiles.length] === tile;
      if (this.#route.at(-2) === tile) this.#route.pop();
      else this.#route.push(tile);
      this.tiles.push(tile);
      this.#visited.add(tile);
      this.end = tile;
    }
  }
}
