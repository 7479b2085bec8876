import type { Tile } from '../../engine/maze/maze.js';
import { corridorsOf, hasDoor, ringOf } from './margins.js';
import { shareOf, sum } from './statistics.js';
import type { Plan } from './votes.js';

const LEAST_SIDE = 5;
const DOORS = 2;
/** The share of tiles that may be part ink and part not. */
const MOST_ERROR = 0.06;

/** From 1, for a tidy maze, down to 0 for what is none: a table, a QR code, a page of text. */
export function likenessOf(plan: Plan): number {
  const { width, height, walls, doubtful, smudged, ruling } = plan;
  const error = Math.max(0, doubtful.length + smudged.length - 2) / walls.length;
  if (Math.min(width, height) < LEAST_SIDE || error > MOST_ERROR) return 0;
  const floor = [...walls.keys()].filter((tile) => !walls[tile]);
  const isFilledIn = floor.length < (ruling.isThin ? 0.3 : 0.2) * walls.length;
  const open = shareOf(floor, (tile) => isInTheOpen(plan, tile));
  if (isFilledIn) return 0;
  const isSparse = open > 0.45 || isEmpty(plan) || isMesh(plan) || isCutTooFine(plan);
  // A maze with no route has its floor in two parts, and is still a maze.
  const [most = 0, next = 0] = regionSizes(plan);
  if (most + next < 0.6 * floor.length) return 0;
  const joined = (most + next / 2) / floor.length;
  const ring = ringOf(plan);
  const gaps = ring.filter((tile) => !walls[tile]).length;
  const walled = 1 - Math.max(0, gaps - DOORS) / ring.length;
  return joined * walled ** 3 * (isSparse ? 0.5 : 1 - open) * (1 - 5 * error) * moatFactor(plan);
}

/** With the colours mistaken, the outer wall looks like a corridor all round, broken by the doors. */
function moatFactor(plan: Plan): number {
  if (hasDoor(plan)) return 1;
  const ring = ringOf(plan, corridorsOf(plan)).map((tile) => plan.walls[tile]);
  const breaks = ring.filter((isWall, at) => isWall && !ring.at(at - 1)).length;
  return breaks === 0 ? 0.4 : breaks <= 2 ? 0.7 : 0.92;
}

function isInTheOpen({ width, walls }: Plan, tile: Tile): boolean {
  const isClear = (at: Tile) => !walls[at - 1] && !walls[at] && !walls[at + 1];
  return isClear(tile) && isClear(tile - width) && isClear(tile + width);
}

/** Whether there is hardly a wall but the outer one. */
function isEmpty({ width, height, walls, ruling }: Plan): boolean {
  const counts = [];
  for (let row = 1; row < height - 1; row++) {
    const inner = walls.slice(row * width + 1, (row + 1) * width - 1);
    const isPost = (at: number) => ruling.isThin && row % 2 === 0 && at % 2 === 1;
    counts.push(inner.filter((isWall, at) => isWall && !isPost(at)).length);
  }
  return sum(counts) < 0.06 * (width - 2) * (height - 2);
}

/** Whether rows come in like pairs, as they do when each tile has been taken for several. */
function isCutTooFine({ width, height, walls, ruling }: Plan): boolean {
  // Among thin walls, the extra rooms have no walls between them.
  const columns = Array.from({ length: width }, (_, column) => column);
  const telling = columns.filter((column) => !ruling.isThin || column % 2 === 1);
  const isRepeated = (row: number) =>
    shareOf(telling, (at) => walls[row * width + at] === walls[(row + 1) * width + at]) > 0.93;
  const rows = Array.from({ length: height - 1 }, (_, row) => row);
  // In a narrow maze, rows are alike by chance.
  return width > 7 && shareOf(rows, isRepeated) > 0.4;
}

/** Whether the floor goes round nearly every wall, as the lines of a table go round its cells. */
function isMesh({ width, walls }: Plan): boolean {
  let loops = 0;
  for (let tile = 0; tile < walls.length - width; tile++) {
    if (walls[tile] || tile % width === width - 1) continue;
    // Euler's count: links, less tiles and squares of floor.
    const [right, below] = [!walls[tile + 1], !walls[tile + width]];
    loops += Number(right) + Number(below) - 1 - Number(right && below && !walls[tile + width + 1]);
  }
  return loops > 0.12 * walls.length;
}

/** Of the stretches of floor, the biggest first. */
function regionSizes({ width, walls }: Plan): number[] {
  const isUnseen = walls.map((isWall) => !isWall);
  const sizes = [];
  for (let first = isUnseen.indexOf(true); first >= 0; first = isUnseen.indexOf(true, first)) {
    const region: Tile[] = [];
    const reach = (tile: Tile) => {
      if (!isUnseen[tile]) return;
      isUnseen[tile] = false;
      region.push(tile);
    };
    reach(first);
    for (const tile of region) {
      if (tile >= width) reach(tile - width);
      if (tile % width > 0) reach(tile - 1);
      if (tile % width < width - 1) reach(tile + 1);
      reach(tile + width);
    }
    sizes.push(region.length);
  }
  return sizes.sort((a, b) => b - a);
}
