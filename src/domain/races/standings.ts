import { progressAt } from '../../engine/game/perfect-play.js';
import { isAbandoned, pointsFor } from './cup.js';
import { type Field, hasMoved, isRat, newRacer, RAT_SEAT, type Racer } from './field.js';
import { elapsedIn, ratMsOf, showsProgress } from './race.js';

/** In the order in which they are listed. */
const STATUSES = ['finished', 'racing', 'quit'] as const;

/** One line of the standings. Until the race is over, its place is only where it lies now. */
export interface Entrant extends Racer {
  readonly status: (typeof STATUSES)[number];
  /** From 0 to 1. */
  readonly progress: number;
}

/** Those who have finished, in order; then the rest, nearest to winning first; then who quit. */
export function standingsOf(field: Field, now: number): Entrant[] {
  const { race } = field;
  // In fog or a puzzle, a place before the finish would tell how near someone is.
  const ranksRacing = showsProgress(race) && now < race.closesAt;
  const hasPlace = ({ status }: Entrant) =>
    status === 'finished' || (status === 'racing' && ranksRacing);
  return entrantsOf(field, now).map((entrant, index) =>
    entrant.place === null && hasPlace(entrant) ? { ...entrant, place: index + 1 } : entrant,
  );
}

/** Once a race is over: the finishers who have no place yet, each with their place and points. */
export function placesDue(field: Field): Racer[] {
  const { race } = field;
  return entrantsOf(field, race.closesAt).flatMap((entrant, index) => {
    if (!entrant.finish || entrant.place !== null) return [];
    const place = index + 1;
    return { ...entrant, place, points: entrant.points + (race.round ? pointsFor(place) : 0) };
  });
}

function entrantsOf(field: Field, now: number): Entrant[] {
  const people = field.racers.filter((racer) => !isRat(racer) && takesPart(racer));
  return [...people.map((racer) => personIn(field, racer)), ...ratIn(field, now)].sort(byStanding);
}

function takesPart(racer: Racer): boolean {
  return hasMoved(racer) || (racer.game !== undefined && racer.presence === 'in');
}

/** The spread is last: on Node 20 a field added after one costs a new hidden class each time. */
function entrantOf(racer: Racer, status: Entrant['status'], progress = 1): Entrant {
  return { status, progress, ...racer };
}

function personIn({ race }: Field, racer: Racer): Entrant {
  const { finish, game } = racer;
  if (finish || !game) return entrantOf(racer, 'finished');
  const progress = showsProgress(race) ? progressAt(race.maze, game.state.player) : 0;
  return entrantOf(racer, game.status === 'playing' ? 'racing' : 'quit', progress);
}

function ratIn(field: Field, now: number): Entrant[] {
  const { race, racers } = field;
  const rat = racers.find(isRat) ?? newRacer(RAT_SEAT, null);
  if (rat.finish) return [entrantOf(rat, 'finished')];
  const timeMs = ratMsOf(race);
  if (timeMs === null || isAbandoned(field, now)) return [];
  const share = elapsedIn(race, now) / timeMs;
  if (share < 1) return [entrantOf(rat, 'racing', showsProgress(race) ? share : 0)];
  // It presses nothing, and so takes a dead heat.
  return [entrantOf({ ...rat, finish: { timeMs, steps: 0, pressId: '0' } }, 'finished')];
}

/** A place that is written stands, even against a quicker finish that was saved too late. */
function byStanding(a: Entrant, b: Entrant): number {
  if (a.place !== b.place) return (a.place ?? Infinity) - (b.place ?? Infinity);
  if (a.status !== b.status) return STATUSES.indexOf(a.status) - STATUSES.indexOf(b.status);
  if (!a.finish || !b.finish) return b.progress - a.progress;
  // Discord's ids rise with time.
  return (
    a.finish.timeMs - b.finish.timeMs || Number(BigInt(a.finish.pressId) - BigInt(b.finish.pressId))
  );
}
