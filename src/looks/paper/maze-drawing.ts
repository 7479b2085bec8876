import { isWall, type Maze, positionOf, type Tile } from '../../engine/maze/maze.js';
import { shortestRoute } from '../../engine/maze/routes.js';
import {
  type Box,
  type Drawing,
  type Layer,
  type Point,
  routeLayer,
  type Segment,
} from './drawing.js';
import { puzzleDrawing } from './puzzle-drawing.js';

const BLACK = [0, 0, 0] as const;
const WALL_PEN = { name: 'walls', colour: BLACK, thickness: 0.16 };
const ARROW_PEN = { name: 'arrows', colour: BLACK, thickness: 0.12 };
const START_PEN = { name: 'start', colour: [0, 170, 70] as const, thickness: 0.7 };
const EXIT_PEN = { name: 'exits', colour: [220, 30, 30] as const };

/** Beside the outer wall. The sides hold the arrows. */
const MARGIN = { x: 2, y: 1 };

export function drawingOf(maze: Maze, { solution = false } = {}): Drawing {
  if (maze.puzzle) return puzzleDrawing(maze, solution);
  const points = ((solution && shortestRoute(maze)) || []).map((tile) => pointOf(maze, tile));
  const route = points.map((point, index): Segment => [points[index - 1] ?? point, point]);
  return {
    width: maze.width - 1 + 2 * MARGIN.x,
    height: maze.height - 1 + 2 * MARGIN.y,
    layers: [wallsOf(maze), ...endsOf(maze), ...(route.length > 0 ? [routeLayer(route)] : [])],
    labels: [],
  };
}

/** Whether it is entered on the left and left on the right, as a generated maze is. */
export function hasArrows({ start, exits, width }: Maze): boolean {
  return start % width === 0 && exits.every((exit) => exit % width === width - 1);
}

/** Thin lines if it is rooms with walls between them. Those would make other floor look like wall. */
function wallsOf(maze: Maze): Layer {
  const tiles = [...maze.kinds.keys()];
  const fitsRooms = (tile: Tile) => {
    const { row, column } = positionOf(maze, tile);
    return row % 2 !== column % 2 || isWall(maze, tile) === (row % 2 === 0);
  };
  if (maze.width % 2 === 1 && maze.height % 2 === 1 && tiles.every(fitsRooms)) {
    const runs = wallRuns(maze);
    const segments = runs.map(([from, to]): Segment => [pointOf(maze, from), pointOf(maze, to)]);
    return { ...WALL_PEN, segments };
  }
  const walls = tiles.filter((tile) => isWall(maze, tile));
  return { ...WALL_PEN, boxes: walls.map((tile) => boxAt(maze, tile, 1)) };
}

function endsOf(maze: Maze): Layer[] {
  const start = pointOf(maze, maze.start);
  if (hasArrows(maze)) {
    const out = maze.exits.flatMap((exit) => arrow(pointOf(maze, exit), 1.6));
    return [{ ...ARROW_PEN, segments: [...arrow(start, -0.5), ...out] }];
  }
  return [
    { ...START_PEN, segments: [[start, start]] },
    { ...EXIT_PEN, boxes: maze.exits.map((exit) => boxAt(maze, exit, 0.7)) },
  ];
}

function pointOf(maze: Maze, tile: Tile): Point {
  const { row, column } = positionOf(maze, tile);
  return [MARGIN.x + column, MARGIN.y + row];
}

function boxAt(maze: Maze, tile: Tile, side: number): Box {
  const [x, y] = pointOf(maze, tile);
  return [x - side / 2, y - side / 2, side, side];
}

/** The two ends of each straight wall. A post that stands alone is both ends of its own. */
function wallRuns(maze: Maze): [Tile, Tile][] {
  const { width } = maze;
  const runs: [Tile, Tile][] = [];
  const goesRight = (tile: Tile) => (tile + 1) % width > 0 && isWall(maze, tile + 1);
  const goesDown = (tile: Tile) => isWall(maze, tile + width);
  for (const tile of maze.kinds.keys()) {
    if (!isWall(maze, tile)) continue;
    let [right, bottom] = [tile, tile];
    const beginsRow = tile % width === 0 || !isWall(maze, tile - 1);
    const beginsColumn = !isWall(maze, tile - width);
    while (beginsRow && goesRight(right)) right += 1;
    while (beginsColumn && goesDown(bottom)) bottom += width;
    if (bottom > tile) runs.push([tile, bottom]);
    if (right > tile || (beginsRow && beginsColumn && bottom === tile)) runs.push([tile, right]);
  }
  return runs;
}

/** Pointing right, with its tip that far right of the point. */
function arrow([x, y]: Point, offset: number): Segment[] {
  const tip = x + offset;
  const tails: Point[] = [
    [tip - 1.1, y],
    [tip - 0.4, y - 0.4],
    [tip - 0.4, y + 0.4],
  ];
  return tails.map((tail) => [tail, [tip, y]]);
}
