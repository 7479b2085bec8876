import { pointsFor, tableOf } from '../../domain/races/cup.js';
import { type Field, isPresent, isRat } from '../../domain/races/field.js';
import { type Race, ratMsOf, showsProgress } from '../../domain/races/race.js';
import { type Entrant, standingsOf } from '../../domain/races/standings.js';
import type { Say } from '../../words/say.js';
import { progressBar } from '../views/run-view.js';
import { listed, medalOf, nameOfRacer, stopwatch, type Voice } from './race-words.js';

// The lists on a race's public board. Each gives its lines.

const MOST_TALLIED = 5;

/** Who is in. The race will not wait for someone who is asleep. */
export function rollOf({ race, racers }: Field, voice: Voice): string[] {
  const people = racers
    .filter(isPresent)
    .map((racer) => listed([nameOfRacer(racer, voice), racer.presence === 'resting' && '💤']));
  return ratMsOf(race) === null ? people : [...people, `🐀 ${voice.say('racer-rat')}`];
}

export function standingLines(field: Field, now: number, voice: Voice): string[] {
  const { race } = field;
  const hasBars = showsProgress(race);
  return standingsOf(field, now).map((entrant) => {
    const { place, status, progress, finish } = entrant;
    return listed(
      [place && `**#${place}**`, hasBars && progressBar(progress), nameOfRacer(entrant, voice)],
      finish && stopwatch(finish.timeMs, voice.say),
      !hasBars && movesOf(race, entrant, voice.say),
      status === 'quit' && voice.say('racer-quit'),
    );
  });
}

/** A round gives what each scored, where a race on its own gives their moves if there is room. */
export function resultLines(field: Field, voice: Voice, { hasMoves = true } = {}): string[] {
  const { race } = field;
  return standingsOf(field, race.closesAt).map((entrant) => {
    const { place } = entrant;
    return listed(
      [place && medalOf(place), nameOfRacer(entrant, voice)],
      resultOf(race, entrant, voice.say),
      race.round ? place && `+${pointsFor(place)}` : hasMoves && movesOf(race, entrant, voice.say),
    );
  });
}

export function tableLines({ racers }: Field, voice: Voice): string[] {
  return tableOf(racers).map((row) =>
    listed([`#${row.rank}`, nameOfRacer(row, voice)], `**${row.points}**`),
  );
}

export function tallyLine({ tally }: Field, voice: Voice): string | undefined {
  const wins = tally
    .slice(0, MOST_TALLIED)
    .map((each) => `${nameOfRacer(each, voice)} ${each.wins}`);
  return wins.length > 0 ? voice.say('race-tally', { wins: wins.join(' · ') }) : undefined;
}

/** Whoever beat the rat will want to know by how much. */
function resultOf(race: Race, entrant: Entrant, say: Say): string {
  if (entrant.finish) return stopwatch(entrant.finish.timeMs, say);
  if (entrant.status === 'quit') return say('racer-quit');
  if (!isRat(entrant)) return say('racer-unfinished');
  return say('racer-rat-unfinished', { time: stopwatch(ratMsOf(race) ?? 0, say) });
}

function movesOf({ maze }: Race, entrant: Entrant, say: Say): string | undefined {
  if (isRat(entrant)) return undefined;
  const steps = (entrant.finish ?? entrant.game)?.steps ?? 0;
  return maze.puzzle ? say('move-count', { moves: steps }) : say('step-count', { steps });
}
