import type { Tile } from '../maze/maze.js';
import type { Generator } from './site.js';

/** A chamber's extent one way: how many rooms, and how far apart two tiles are that way. */
interface Side {
  readonly rooms: number;
  readonly stride: number;
}

/** Clears the site, builds a wall with one door across it, and does the same in both halves. */
export const division: Generator = (site, below) => {
  const divide = (corner: Tile, one: Side, other: Side): void => {
    if (one.rooms === 1 || other.rooms === 1) return;
    const isLonger = one.rooms === other.rooms ? below(2) === 0 : one.rooms > other.rooms;
    const [cut, along] = isLonger ? [one, other] : [other, one];
    const before = 1 + below(cut.rooms - 1);
    const wallStart = corner + (2 * before - 1) * cut.stride;
    const door = 2 * below(along.rooms);
    site.wallUp(line(wallStart, along).filter((_, index) => index !== door));
    divide(corner, { ...cut, rooms: before }, along);
    divide(wallStart + cut.stride, { ...cut, rooms: cut.rooms - before }, along);
  };

  const across = { rooms: (site.width - 1) / 2, stride: 1 };
  const down = { rooms: (site.height - 1) / 2, stride: site.width };
  site.open(line(site.firstRoom, down).flatMap((first) => line(first, across)));
  divide(site.firstRoom, across, down);
};

function line(first: Tile, { rooms, stride }: Side): Tile[] {
  return Array.from({ length: 2 * rooms - 1 }, (_, index) => first + index * stride);
}
