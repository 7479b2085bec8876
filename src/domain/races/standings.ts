import { progressAt } from '../../engine/game/perfect-play.js';
import { lastPress } from '../presses.js';
import { elapsedIn, type Race, type RacerGame, ratMsOf, showsProgress, timeOf } from './race.js';

/** A racer's win, by which winners are put in order. */
export interface Finish {
  readonly raceId: string;
  readonly personId: string;
  readonly at: number;
  /** Discord's id for the winning press. It settles two that came in one millisecond. */
  readonly pressId: string;
}

/** In the order in which they are listed. */
const STATUSES = ['finished', 'racing', 'quit'] as const;

/** One line of the standings. */
export interface Entrant {
  /** Null for the rat. */
  readonly game: RacerGame | null;
  readonly status: (typeof STATUSES)[number];
  /** Undefined where it would tell how near someone is. */
  readonly place?: number;
  /** From 0 to 1. */
  readonly progress: number;
  readonly timeMs?: number;
}

export interface Tally {
  readonly personId: string;
  readonly wins: number;
}

/** Those who have finished, in order; then the rest, nearest to winning first; then who quit. */
export function standingsOf(race: Race, racers: readonly RacerGame[], now: number): Entrant[] {
  const hasPlace = ({ status }: Entrant) =>
    status === 'finished' || (status === 'racing' && showsProgress(race));
  return [...racers.map((game) => personIn(race, game)), ...ratIn(race, now)]
    .sort(byStanding)
    .map((entrant, index) => (hasPlace(entrant) ? { ...entrant, place: index + 1 } : entrant));
}

/** The first person to finish each race, most wins first. The rat is not counted. */
export function tallyOf(finishes: readonly Finish[]): Tally[] {
  const decided = new Set<string>();
  const wins = new Map<string, number>();
  for (const { raceId, personId } of finishes.toSorted(byArrival)) {
    if (!decided.has(raceId)) wins.set(personId, (wins.get(personId) ?? 0) + 1);
    decided.add(raceId);
  }
  return Array.from(wins, ([personId, count]) => ({ personId, wins: count })).sort(
    (a, b) => b.wins - a.wins,
  );
}

function byStanding(a: Entrant, b: Entrant): number {
  if (a.status !== b.status) return STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status);
  if (a.timeMs === undefined || b.timeMs === undefined) return b.progress - a.progress;
  return a.timeMs - b.timeMs || byPress(lastPress(a.game?.presses), lastPress(b.game?.presses));
}

function byArrival(a: Finish, b: Finish): number {
  return a.at - b.at || byPress(a.pressId, b.pressId);
}

/** Discord's ids rise with time. The rat presses nothing, and takes a dead heat. */
function byPress(a: string, b: string): number {
  return Number(BigInt(a) - BigInt(b));
}

function personIn(race: Race, game: RacerGame): Entrant {
  const timeMs = timeOf(race, game);
  if (timeMs !== undefined) return { game, status: 'finished', progress: 1, timeMs };
  const progress = showsProgress(race) ? progressAt(race.maze, game.state.player) : 0;
  return { game, status: game.status === 'playing' ? 'racing' : 'quit', progress };
}

function ratIn(race: Race, now: number): Entrant[] {
  const timeMs = ratMsOf(race);
  if (timeMs === null) return [];
  const share = elapsedIn(race, now) / timeMs;
  if (share >= 1) return [{ game: null, status: 'finished', progress: 1, timeMs }];
  return [{ game: null, status: 'racing', progress: showsProgress(race) ? share : 0 }];
}
