import { SIZE_NAMES, SIZES } from '../../engine/codes/sizes.js';
import type { ChosenMaze } from '../saved.js';
import { type Field, hasMoved, isPresent, isRat, type Presence, type Racer } from './field.js';
import { type Course, IDLE_MS, idleSince, isLive, phaseOf, type Race } from './race.js';

export const ROUNDS = { least: 2, most: 10 };

/** By place. Any other finisher gets 1. */
const POINTS = [10, 8, 6, 5, 4, 3, 2];

/** From easy to hard. Each is run in a cup that has at least so many rounds. */
const LADDER = [
  { recipe: 'small', fog: false, from: 2 },
  { recipe: 'medium', fog: false, from: 5 },
  { recipe: 'small', fog: true, from: 3 },
  { recipe: 'medium', fog: true, from: 7 },
  { recipe: 'cheese-easy', fog: false, from: 10 },
  { recipe: 'ice-easy', fog: false, from: 6 },
  { recipe: 'mix-easy', fog: false, from: 2 },
  { recipe: 'cat-medium', fog: false, from: 9 },
  { recipe: 'mix-medium', fog: false, from: 4 },
  { recipe: 'mix-hard', fog: false, from: 8 },
];

/** `fog` is for the plain mazes, in place of the ladder's own choice. */
export function variedCourses(rounds: number, fog?: boolean): Course[] {
  return LADDER.filter(({ from }) => from <= rounds).map((rung) => ({
    recipe: rung.recipe,
    fog: Object.hasOwn(SIZES, rung.recipe) && (fog ?? rung.fog),
  }));
}

/** A maze that was drawn has no recipe, so the one that comes nearest to it serves. */
export function coursesLike(chosen: ChosenMaze, rounds: number, fog: boolean): Course[] {
  return Array(rounds).fill({ recipe: chosen.recipe ?? nearestRecipe(chosen), fog });
}

function nearestRecipe({ maze }: ChosenMaze): string {
  if (maze.puzzle) return `${maze.puzzle.kind}-medium`;
  const tilesOf = ({ width, height }: { width: number; height: number }) => width * height;
  return SIZE_NAMES.findLast((size) => tilesOf(SIZES[size]) <= tilesOf(maze)) ?? 'small';
}

export function pointsFor(place: number): number {
  return POINTS[place - 1] ?? 1;
}

/** How a cup stands, as one of its rounds knows it. */
export type CupPhase = 'in-round' | 'between' | 'followed' | 'ended';

/** Undefined for a race that is no round, and for a cup whose first round was never run. */
export function cupPhaseOf(race: Race, now: number): CupPhase | undefined {
  const { round } = race;
  if (!round) return undefined;
  if (race.isFollowed) return 'followed';
  if (isLive(race, now)) return 'in-round';
  if (phaseOf(race, now) !== 'over') return round.number > 1 ? 'ended' : undefined;
  return race.isCancelled || !canGoOn(race, now) ? 'ended' : 'between';
}

/** Whether there is more to run, and it has not been left too long. */
export function canGoOn(race: Race, now: number): boolean {
  const hasMore = race.startsAt === null || nextCourseOf(race) !== undefined;
  return hasMore && now < idleSince(race) + IDLE_MS;
}

export function nextCourseOf({ round }: Race): Course | undefined {
  return round?.courses[round.number];
}

/** A channel has one race or cup at a time. */
export function holdsChannel(race: Race, now: number): boolean {
  return isLive(race, now) || cupPhaseOf(race, now) === 'between';
}

/** A round that ended with nobody having played. It ends its cup, and the rat gets nothing. */
export function isAbandoned({ race, racers }: Field, now: number): boolean {
  const hasPlayed = (racer: Racer) => hasMoved(racer) || racer.game?.status === 'lost';
  return race.round !== null && phaseOf(race, now) === 'over' && !racers.some(hasPlayed);
}

export interface TableRow extends Racer {
  /** In the cup. Equal points share one. */
  readonly rank: number;
}

export function tableOf(racers: readonly Racer[]): TableRow[] {
  const listed = racers.filter((racer) => isPresent(racer) || racer.points > 0);
  const rankOf = ({ points }: Racer) => 1 + listed.filter((each) => each.points > points).length;
  return listed.map((racer) => ({ ...racer, rank: rankOf(racer) })).sort((a, b) => a.rank - b.rank);
}

/** Those who hold one of the first so many ranks. It takes a point. */
export function leadersOf(racers: readonly Racer[], ranks: number): TableRow[] {
  return tableOf(racers).filter(({ rank, points }) => rank <= ranks && points > 0);
}

/** The seats of the next round, with their points and no games yet. */
export function carriedOver(racers: readonly Racer[]): Racer[] {
  return tableOf(racers).map((racer) => {
    const { seat, personId, points } = racer;
    return { seat, personId, points, presence: presenceAfter(racer), finish: null, place: null };
  });
}

function presenceAfter(racer: Racer): Presence {
  if (racer.presence === 'left') return 'left';
  return isRat(racer) || racer.presence === 'late' || hasMoved(racer) ? 'in' : 'resting';
}
