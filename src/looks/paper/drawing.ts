import { isWall, type Maze, positionOf, type Tile } from '../../engine/maze/maze.js';
import { shortestRoute } from '../../engine/maze/routes.js';

export type Point = readonly [x: number, y: number];
export type Segment = readonly [from: Point, to: Point];

/** Straight lines with round ends, all in one pen. */
export interface Layer {
  readonly name: string;
  readonly colour: readonly [red: number, green: number, blue: number];
  readonly thickness: number;
  readonly segments: readonly Segment[];
}

/** A maze for paper, in no format yet. It is measured in tiles, from the top left. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly layers: readonly Layer[];
}

const BLACK = [0, 0, 0] as const;
const WALL_PEN = { name: 'walls', colour: BLACK, thickness: 0.16 };
const ARROW_PEN = { name: 'arrows', colour: BLACK, thickness: 0.12 };
/** Broad as well as red, to be told from the walls by a printer with no colour. */
const ROUTE_PEN = { name: 'route', colour: [230, 70, 60] as const, thickness: 0.45 };

/** Beside the outer wall. The sides hold the arrows. */
const MARGIN = { x: 2, y: 1 };

/** For a generated maze, which is entered on the left and left on the right. */
export function drawingOf(maze: Maze, { solution = false } = {}): Drawing {
  const pointOf = (tile: Tile): Point => {
    const { row, column } = positionOf(maze, tile);
    return [MARGIN.x + column, MARGIN.y + row];
  };
  const walls = wallRuns(maze).map(([from, to]): Segment => [pointOf(from), pointOf(to)]);
  const arrows = [
    ...arrow(pointOf(maze.start), -0.5),
    ...maze.exits.flatMap((exit) => arrow(pointOf(exit), 1.6)),
  ];
  const route = solution ? shortestRoute(maze) : null;
  return {
    width: maze.width - 1 + 2 * MARGIN.x,
    height: maze.height - 1 + 2 * MARGIN.y,
    layers: [
      { ...WALL_PEN, segments: walls },
      { ...ARROW_PEN, segments: arrows },
      ...(route ? [{ ...ROUTE_PEN, segments: through(route.map(pointOf)) }] : []),
    ],
  };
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

function through(points: readonly Point[]): Segment[] {
  return points.map((point, index) => [points[index - 1] ?? point, point]);
}
