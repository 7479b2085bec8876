import { isRat, type Racer } from '../../domain/races/field.js';
import type { Phase, Race } from '../../domain/races/race.js';
import { type NamedMaze, withoutCode } from '../../engine/codes/named-maze.js';
import type { Say } from '../../words/say.js';
import { titleOf } from '../views/parts.js';
import type { NameOf } from '../views/plain-name.js';

const MEDALS = ['🥇', '🥈', '🥉'];

/** How a race's public board speaks. */
export interface Voice {
  readonly say: Say;
  readonly nameOf: NameOf;
}

export function raceTitle(race: Race, phase: Phase, say: Say): string {
  const title = courseTitle(
    phase === 'over' ? race : { ...race, ...withoutCode(race) },
    race.fog,
    say,
  );
  if (!race.round) return say('race-title', { title });
  return say('cup-title', { title, round: race.round.number, rounds: race.round.courses.length });
}

export function courseTitle(maze: NamedMaze, fog: boolean, say: Say): string {
  const title = titleOf(maze, say);
  return fog ? say('title-in-fog', { title }) : title;
}

export function nameOfRacer(racer: Pick<Racer, 'seat' | 'personId'>, { say, nameOf }: Voice) {
  if (isRat(racer)) return `🐀 ${say('racer-rat')}`;
  return racer.personId ? nameOf(racer.personId) : `*${say('racer-nameless')}*`;
}

export function medalOf(place: number): string {
  return MEDALS[place - 1] ?? `#${place}`;
}

/** Such as `1:07.3`, with the language's own decimal sign. */
export function stopwatch(ms: number, say: Say): string {
  const seconds = Math.floor(ms / 1000);
  return say('stopwatch', {
    minutes: Math.floor(seconds / 60),
    seconds: String(seconds % 60).padStart(2, '0'),
    tenths: Math.floor(ms / 100) % 10,
  });
}

/** Discord's markup takes a time in seconds, and counts down to it by itself. */
export function secondsOf(time: number): number {
  return Math.ceil(time / 1000);
}

type Fact = string | false | 0 | null | undefined;

/** One line of a list. */
export function listed(lead: Fact[], ...facts: Fact[]): string {
  return [lead.filter(Boolean).join(' '), ...facts].filter(Boolean).join(' · ');
}
