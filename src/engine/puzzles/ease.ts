import type { Maze, Tile } from '../maze/maze.js';
import { stepsFrom } from '../maze/routes.js';
import { parOf } from '../par.js';
import { PositionSet } from '../rules/position-set.js';
import { Turn } from '../rules/turn.js';
import { type RandomBelow, seededRandom } from '../seeded-random.js';

const PLAYS = 50;

/** The share of the hasty player's plays that win within one and a half times par. */
export function easeOf(maze: Maze, { plays = PLAYS, below = seededRandom('haste') } = {}): number {
  const player = new HastyPlayer(maze, below);
  const mostMoves = 1.5 * (parOf(maze) ?? 0);
  let wins = 0;
  for (let play = 0; play < plays; play++) if (player.winsWithin(mostMoves)) wins++;
  return wins / plays;
}

/** A position one move on. Haste likes a lower `rank` better. */
interface Option {
  readonly position: number;
  readonly rank: number;
}

/** Heads for the nearest goal, never goes where it has been, and undoes a move when it is stuck. */
class HastyPlayer {
  readonly #turn: Turn;
  readonly #positions: PositionSet;
  readonly #options = new Map<number, Option[] | 'wins'>();
  readonly #stepsTo = new Map<Tile, number[]>();

  constructor(
    private readonly maze: Maze,
    private readonly below: RandomBelow,
  ) {
    this.#turn = new Turn(maze);
    this.#positions = new PositionSet(this.#turn.places.length);
    this.#positions.numberOf(this.#turn.places);
  }

  /** Moves that were undone still count. */
  winsWithin(mostMoves: number): boolean {
    const line = [0];
    const visited = new Set(line);
    for (
      let here = line.at(-1);
      here !== undefined && visited.size <= mostMoves;
      here = line.at(-1)
    ) {
      const options = this.#options.get(here) ?? this.#lookAround(here);
      this.#options.set(here, options);
      if (options === 'wins') return true;
      const fresh = options.filter(({ position }) => !visited.has(position));
      const best = fresh.filter(({ rank }) => rank === fresh[0]?.rank);
      const chosen = best[best.length > 1 ? this.below(best.length) : 0];
      if (!chosen) line.pop();
      else {
        line.push(chosen.position);
        visited.add(chosen.position);
      }
    }
    return false;
  }

  #lookAround(position: number): Option[] | 'wins' {
    const turn = this.#turn;
    const options: Option[] = [];
    for (const move of turn.moves) {
      turn.loadPlaces(this.#positions.list, position * turn.places.length);
      if (!turn.play(move) || turn.outcome === 'caught') continue;
      if (turn.outcome === 'won') return 'wins';
      options.push({ position: this.#positions.numberOf(turn.places), rank: this.#rank() });
    }
    return options.sort((a, b) => a.rank - b.rank);
  }

  /** Fewer things left to take, and then a shorter walk, which only walls block. */
  #rank(): number {
    const { groups, rat } = this.#turn;
    const sought = groups.flatMap((group) => (group.rules.isSought ? group.tiles() : []));
    const noWalk = this.maze.kinds.length;
    const walks = (sought.length > 0 ? sought : this.maze.exits).map((goal) => {
      const steps = this.#stepsTo.get(goal) ?? stepsFrom(this.maze, [goal]);
      this.#stepsTo.set(goal, steps);
      return steps[rat] === -1 ? noWalk : (steps[rat] ?? noWalk);
    });
    return sought.length * (noWalk + 1) + Math.min(...walks);
  }
}
