import { isWall, type Tile } from '../maze/maze.js';
import type { Group } from '../rules/group.js';
import type { Turn } from '../rules/turn.js';
import type { Part } from './part.js';

const STEPS = 2;

/** After each move a cat takes two steps at the rat. It never goes round a wall. */
export const cat: Part<'cat'> = {
  name: 'cat',
  news: ['caught-by-cat'],
  routine: ['cat-follows', 'cat-stuck'],
  pieces: {
    cat: {
      glyph: 'C',
      most: 3,
      isLoose: true,
      catches: true,
      blocks: (mover) => mover !== 'rat',
      afterMove(turn, cats) {
        let hasFollowed = false;
        for (const tile of cats.tiles()) {
          if (!turn.outcome && chase(turn, cats, tile)) hasFollowed = true;
        }
        if (cats.count > 0) turn.tell(hasFollowed ? 'cat-follows' : 'cat-stuck');
      },
    },
  },
};

/** Says whether the cat moved at all. */
function chase(turn: Turn, cats: Group, first: Tile): boolean {
  let tile = first;
  for (let step = 0; step < STEPS && cats.has(tile); step++) {
    const next = stalk(turn, tile);
    if (next === tile) break;
    turn.shift(cats, tile, next);
    tile = next;
  }
  return tile !== first;
}

/** One step: towards the rat's column if it can, else towards its row, else nowhere. */
function stalk(turn: Turn, tile: Tile): Tile {
  const { width } = turn.maze;
  const columns = (turn.rat % width) - (tile % width);
  const across = tile + Math.sign(columns);
  if (across !== tile && isOpen(turn, across)) return across;
  const down = tile + Math.sign(turn.rat - columns - tile) * width;
  return down !== tile && isOpen(turn, down) ? down : tile;
}

function isOpen(turn: Turn, tile: Tile): boolean {
  return !isWall(turn.maze, tile) && !turn.isBlocked(tile, 'cat');
}
