import { cupPhaseOf, isAbandoned, leadersOf, nextCourseOf } from '../../domain/races/cup.js';
import { type Field, isPresent, MOST_RACERS } from '../../domain/races/field.js';
import { HOST_MS, IDLE_MS, idleSince, phaseOf, type Race } from '../../domain/races/race.js';
import type { Say } from '../../words/say.js';
import { aside, lines } from '../views/parts.js';
import type { BoardView } from '../wire/view.js';
import { resultLines, rollOf, standingLines, tableLines, tallyLine } from './race-lists.js';
import { raceRows } from './race-rows.js';
import { courseTitle, nameOfRacer, raceTitle, secondsOf, type Voice } from './race-words.js';

const LONGEST_MESSAGE = 2000;
/** Any more who share the cup are in its table. */
const MOST_CHAMPIONS_NAMED = 3;

/** A race's public board: its lobby, its standings, or its podium. It shows nothing of the maze. */
export function raceView(field: Field, now: number, voice: Voice): BoardView {
  const { race } = field;
  const phase = phaseOf(race, now);
  const title = `🏁 **${raceTitle(race, phase, voice.say)}**`;
  let content = title;
  for (const body of bodiesOf(field, now, voice)) {
    content = lines(title, body);
    if (content.length <= LONGEST_MESSAGE) break;
  }
  // A podium that is drawn again keeps its pictures.
  const keepsFiles = phase === 'over' || cupPhaseOf(race, now) === 'ended';
  return { content, rows: raceRows(field, now, voice.say), keepsFiles, revision: race.revision };
}

/** What is left on a race's older board. */
export function movedRaceView({ revision }: Race, link: string, say: Say): BoardView {
  return { content: say('race-moved', { link }), revision };
}

/** Fullest first. The later ones are for when many racers have long names. */
function bodiesOf(field: Field, now: number, voice: Voice): string[] {
  const { race } = field;
  const { say } = voice;
  const phase = phaseOf(race, now);
  if (phase === 'lobby') return [lobby(field, voice)];
  if (phase === 'countdown') {
    const seconds = secondsOf((race.startsAt ?? now) - now);
    const roll = rollOf(field, voice);
    return [lines(say('race-countdown', { seconds }), ...roll, whereBoardsAre(race, say))];
  }
  if (phase === 'running') {
    const ends = aside(say('race-ends', { time: secondsOf(race.closesAt) }));
    const standings = lines(...standingLines(field, now, voice), ends);
    return [lines(standings, whereBoardsAre(race, say)), standings];
  }
  if (cupPhaseOf(race, now)) return roundPodiums(field, now, voice);
  if (phase !== 'over') return [say(`race-closed-${phase}`)];
  const podium = (hasMoves: boolean) =>
    lines(say('race-over'), ...resultLines(field, voice, { hasMoves }));
  const tally = tallyLine(field, voice);
  return [lines(podium(true), tally), lines(podium(false), tally), podium(false)];
}

function lobby(field: Field, voice: Voice): string {
  const { race, racers } = field;
  const { say } = voice;
  const count = { racers: racers.filter(isPresent).length, most: MOST_RACERS };
  return lines(
    say('race-lobby', count),
    ...rollOf(field, voice),
    aside(race.round !== null && say('cup-rules')),
    aside(race.howRead !== null && say(race.howRead)),
    aside(
      [whoMayStart(race, say), say('race-lapses', { time: secondsOf(race.closesAt) })]
        .join(' ')
        .trim(),
    ),
    race.isPersonal && say('race-is-private'),
    tallyLine(field, voice),
  );
}

function roundPodiums(field: Field, now: number, voice: Voice): string[] {
  const { race } = field;
  const { say } = voice;
  const wasRun = phaseOf(race, now) === 'over' && !isAbandoned(field, now);
  const results = wasRun ? resultLines(field, voice) : [];
  const heading = say(wasRun ? 'cup-round-over' : 'cup-round-not-run');
  const cup = race.isFollowed ? undefined : `\n${describeCup(field, now, voice)}`;
  return Array.from({ length: results.length + 1 }, (_, others) =>
    lines(
      heading,
      ...results.slice(0, results.length - others),
      aside(others > 0 && say('cup-more-results', { others })),
      cup,
    ),
  );
}

function describeCup(field: Field, now: number, voice: Voice): string {
  const { race, racers } = field;
  const { say } = voice;
  const table = tableLines(field, voice);
  const next = nextCourseOf(race);
  if (next && cupPhaseOf(race, now) === 'between') {
    const title = courseTitle({ maze: race.maze, name: null, recipe: next.recipe }, next.fog, say);
    const waits = say('cup-waits', { time: secondsOf(race.closesAt + IDLE_MS) });
    return lines(
      `🏆 **${say('cup-table')}**`,
      ...table,
      say('cup-next', { title }),
      aside([whoMayStart(race, say), waits].join(' ').trim()),
    );
  }
  const champions = leadersOf(racers, 1);
  const names = champions.slice(0, MOST_CHAMPIONS_NAMED).map((each) => nameOfRacer(each, voice));
  const others = champions.length - names.length;
  if (others > 0) names.push(say('other-count', { others }));
  const count = champions.length;
  return lines(
    `🏆 ${count > 0 ? say('cup-champion', { names, count }) : say('cup-no-champion')}`,
    ...table,
  );
}

function whoMayStart(race: Race, say: Say): string {
  if (race.isPersonal) return '';
  if (race.ownerId === null) return say('race-anyone-starts');
  return say('race-anyone-starts-later', { time: secondsOf(idleSince(race) + HOST_MS) });
}

function whereBoardsAre({ round }: Race, say: Say): string | undefined {
  return aside((round?.number ?? 1) > 1 && say('cup-boards-turn'));
}
