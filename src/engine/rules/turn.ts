import { DIRECTIONS, type Direction } from '../maze/direction.js';
import { isExit, stepFrom, type Tile } from '../maze/maze.js';
import type { Group } from './group.js';
import { Position } from './position.js';
import type { Event, Move, Outcome } from './rules.js';

/** Makes a move, calling on each part in one fixed order. It knows none of them by name. */
export class Turn extends Position {
  readonly #followers = this.groups.filter(({ rules }) => rules.afterMove);
  /** Released codes depend on the order in which a search tries these. */
  readonly moves: readonly Move[] =
    this.#followers.length > 0 ? [...DIRECTIONS, 'wait'] : DIRECTIONS;

  heading: Direction = 'up';
  hasPushed = false;
  /** How many tiles the rat has come onto in this move. */
  arrivals = 0;
  outcome: Outcome | undefined = undefined;
  /** Set it to have a move written down. A search leaves it out. */
  record: { path: Tile[]; events: Event[] } | undefined = undefined;
  #keepsGoing = false;

  /** Says whether the move was legal. One that is not changes nothing. */
  play(move: Move): boolean {
    this.outcome = undefined;
    this.arrivals = 0;
    if (move === 'wait' ? this.#followers.length === 0 : !this.#go(move)) return false;
    for (const group of this.#followers) if (!this.outcome) group.rules.afterMove?.(this, group);
    return true;
  }

  /** Works out the outcome of a position that was loaded. */
  judge(): Outcome | undefined {
    this.outcome = undefined;
    this.#meetCatchers();
    if (!this.outcome) this.#tryExit();
    return this.outcome;
  }

  /** Whether a piece keeps this mover off a tile. */
  isBlocked(tile: Tile, mover: string): boolean {
    return this.#blockerAt(tile, mover) !== undefined;
  }

  /** Moves a piece, and lets whatever is there act on it. */
  shift(mover: Group, from: Tile, to: Tile): void {
    const met = this.occupants[to] ?? 0;
    mover.move(from, to);
    if (met !== 0) {
      for (const group of this.groups) {
        if (met & group.bit) group.rules.onEntry?.(this, group, mover, to);
      }
    }
    if (to === this.rat) this.#meetCatchers();
  }

  /** Puts the rat on a tile, where it can be caught, but nothing else acts on it. */
  jumpTo(tile: Tile): void {
    this.places[0] = tile;
    this.record?.path.push(tile);
    this.#meetCatchers();
  }

  /** Sends the rat one more tile the way that it is heading, if nothing blocks it. */
  keepGoing(): void {
    this.#keepsGoing = true;
  }

  tell(name: string, count = 0): void {
    this.record?.events.push({ name, count });
  }

  #go(way: Direction): boolean {
    let next = stepFrom(this.maze, this.rat, way);
    if (next === undefined) return false;
    this.heading = way;
    const blocker = this.#blockerAt(next, 'rat');
    if (blocker && !blocker.rules.giveWay?.(this, blocker, next)) return false;
    this.hasPushed = blocker !== undefined;
    do {
      this.#arrive(next);
      next = this.#keepsGoing && !this.outcome ? stepFrom(this.maze, this.rat, way) : undefined;
    } while (next !== undefined && !this.isBlocked(next, 'rat'));
    return true;
  }

  #arrive(tile: Tile): void {
    this.arrivals++;
    this.#keepsGoing = false;
    this.jumpTo(tile);
    const met = this.occupants[tile] ?? 0;
    if (met !== 0) {
      for (const group of this.groups) {
        if (met & group.bit && !this.outcome) group.rules.onArrival?.(this, group);
      }
    }
    if (!this.outcome) this.#tryExit();
  }

  #meetCatchers(): void {
    const met = this.occupants[this.rat] ?? 0;
    if (met === 0) return;
    for (const { bit, rules, kind } of this.groups) {
      if (!(met & bit && rules.catches)) continue;
      this.outcome = 'caught';
      if (this.record) this.tell(`caught-by-${kind}`);
    }
  }

  #tryExit(): void {
    if (!isExit(this.maze, this.rat)) return;
    const bar = this.groups.find(({ rules, count }) => rules.barsExit && count > 0);
    if (!bar) this.outcome = 'won';
    else if (this.record) this.tell(`exit-barred-by-${bar.kind}`, bar.count);
  }

  #blockerAt(tile: Tile, mover: string): Group | undefined {
    const met = this.occupants[tile] ?? 0;
    if (met === 0) return undefined;
    for (const group of this.groups) {
      if (met & group.bit && group.rules.blocks?.(mover, this)) return group;
    }
    return undefined;
  }
}
