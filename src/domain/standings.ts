import { progressAt } from '../engine/game/perfect-play.js';
import { type Race, type RacerGame, ratMsOf, showsProgress } from './race.js';

/** A racer's win, by which winners are put in order. */
export interface Finish {
  readonly raceId: string;
  readonly personId: string;
  readonly at: number;
  /** Discord's id for the winning press. It settles two that came in one millisecond. */
  readonly pressId: string;
}

/** One line of the standings. */
export interface Entrant {
  /** Null for the rat. */
  readonly personId: string | null;
  /** From 0, in order of joining. Null for the rat. */
  readonly seat: number | null;
  readonly status: 'racing' | 'finished' | 'quit';
  /** Undefined where it would tell how near someone is. */
  readonly place?: number;
  /** From 0 to 1. */
  readonly progress: number;
  readonly moves?: number;
  readonly timeMs?: number;
}

export interface Tally {
  readonly personId: string;
  readonly wins: number;
}

/** Those who have finished, in order; then the rest, nearest to winning first; then who quit. */
export function standingsOf(race: Race, racers: readonly RacerGame[], now: number): Entrant[] {
  const startsAt = race.startsAt ?? now;
  const elapsed = Math.min(now, race.closesAt) - startsAt;
  const people = racers
    .map((game, seat) => ({
      entrant: personIn(race, game, seat, startsAt),
      finish: finishOf(game),
    }))
    .sort((a, b) =>
      a.entrant.status === 'finished' && b.entrant.status === 'finished'
        ? byArrival(a.finish, b.finish)
        : byStatus(a.entrant, b.entrant),
    )
    .map(({ entrant }) => entrant);
  const ranked = [...people, ...ratIn(race, elapsed)].sort(
    (a, b) => byStatus(a, b) || (a.timeMs ?? 0) - (b.timeMs ?? 0) || b.progress - a.progress,
  );
  const hasPlace = ({ status }: Entrant) =>
    status === 'finished' || (status === 'racing' && showsProgress(race));
  return ranked.map((entrant, index) =>
    hasPlace(entrant) ? { ...entrant, place: index + 1 } : entrant,
  );
}

/** The first person to finish each race, most wins first. The rat is not counted. */
export function tallyOf(finishes: readonly Finish[]): Tally[] {
  const winners = new Map(
    finishes
      .toSorted(byArrival)
      .reverse()
      .map((each) => [each.raceId, each.personId]),
  );
  const wins = new Map<string, number>();
  for (const personId of winners.values()) wins.set(personId, (wins.get(personId) ?? 0) + 1);
  return [...wins]
    .map(([personId, count]) => ({ personId, wins: count }))
    .sort((a, b) => b.wins - a.wins);
}

const STATUSES = ['finished', 'racing', 'quit'];

function byStatus(a: Entrant, b: Entrant): number {
  return STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status);
}

function byArrival(a: Finish, b: Finish): number {
  return a.at - b.at || Number(BigInt(a.pressId) - BigInt(b.pressId));
}

function finishOf({ mode, ownerId, activeAt, presses }: RacerGame): Finish {
  return {
    raceId: mode.raceId,
    personId: ownerId ?? '',
    at: activeAt,
    pressId: presses.at(-1) ?? '0',
  };
}

function personIn(race: Race, game: RacerGame, seat: number, startsAt: number): Entrant {
  const entrant = { personId: game.ownerId, seat, moves: game.steps };
  if (game.status === 'won')
    return { ...entrant, status: 'finished', progress: 1, timeMs: game.activeAt - startsAt };
  const progress = showsProgress(race) ? progressAt(race.maze, game.state.player) : 0;
  return { ...entrant, status: game.status === 'playing' ? 'racing' : 'quit', progress };
}

function ratIn(race: Race, elapsed: number): Entrant[] {
  const timeMs = ratMsOf(race);
  if (timeMs === null) return [];
  const rat = { personId: null, seat: null };
  if (elapsed >= timeMs) return [{ ...rat, status: 'finished', progress: 1, timeMs }];
  return [
    { ...rat, status: 'racing', progress: showsProgress(race) ? Math.max(0, elapsed) / timeMs : 0 },
  ];
}
