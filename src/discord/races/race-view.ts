import { ButtonStyle } from 'discord.js';
import {
  MOST_RACERS,
  type Phase,
  phaseOf,
  type Race,
  ratMsOf,
  showsProgress,
} from '../../domain/races/race.js';
import { type Entrant, standingsOf, type Tally } from '../../domain/races/standings.js';
import { withoutCode } from '../../engine/codes/named-maze.js';
import type { Field } from '../../sessions/races/races.js';
import type { Say } from '../../words/say.js';
import { aside, buttonsFor, lines, mention, row, titleOf } from '../views/parts.js';
import { progressBar } from '../views/run-view.js';
import type { BoardView, Row } from '../wire/view.js';

const MEDALS = ['🥇', '🥈', '🥉'];
const MOST_TALLIED = 5;

/** A race's public board: its lobby, its standings, or its podium. It shows nothing of the maze. */
export function raceView(field: Field, now: number, say: Say): BoardView {
  const { race } = field;
  const phase = phaseOf(race, now);
  const content = lines(
    `🏁 **${raceTitle(race, phase, say)}**`,
    ...bodyOf(field, phase, now, say),
    race.isPersonal && phase === 'lobby' && say('race-is-private'),
    describeTally(field.tally, say),
  );
  // A podium that is drawn again keeps its GIF.
  const keepsFiles = phase === 'over';
  return { content, rows: rowsOf(race, phase, say), keepsFiles, revision: race.revision };
}

/** What is left on a race's older board. */
export function movedRaceView({ revision }: Race, link: string, say: Say): BoardView {
  return { content: say('race-moved', { link }), revision };
}

export function raceTitle(race: Race, phase: Phase, say: Say): string {
  const title = titleOf(phase === 'over' ? race : withoutCode(race), say);
  return say('race-title', { title: race.fog ? say('title-in-fog', { title }) : title });
}

/** As on a stopwatch: `1:07.3`. */
export function stopwatch(ms: number): string {
  const tenths = Math.floor(ms / 100);
  return `${Math.floor(tenths / 600)}:${((tenths % 600) / 10).toFixed(1).padStart(4, '0')}`;
}

/** Discord's markup takes a time in seconds, and counts down to it by itself. */
function secondsOf(time: number): number {
  return Math.ceil(time / 1000);
}

function bodyOf(
  { race, racers }: Field,
  phase: Phase,
  now: number,
  say: Say,
): (string | undefined)[] {
  const time = secondsOf(race.closesAt);
  const entrants = standingsOf(race, racers, now);
  const roll = () => entrants.map((entrant) => nameOf(entrant, say)).join('\n');
  switch (phase) {
    case 'lobby':
      return [
        say('race-lobby', { racers: racers.length, most: MOST_RACERS }),
        roll(),
        aside(say('race-lapses', { time })),
      ];
    case 'countdown':
      return [say('race-countdown', { seconds: secondsOf((race.startsAt ?? now) - now) }), roll()];
    case 'running':
      return [
        ...entrants.map((each) => standingLine(race, each, say)),
        aside(say('race-ends', { time })),
      ];
    case 'over':
      return [say('race-over'), ...entrants.map((each) => podiumLine(race, each, say))];
    default:
      return [say(`race-closed-${phase}`)];
  }
}

function standingLine(race: Race, entrant: Entrant, say: Say): string {
  const { place, status, progress, timeMs } = entrant;
  return joinFacts(
    [place && `**#${place}**`, showsProgress(race) && progressBar(progress), nameOf(entrant, say)],
    timeMs !== undefined && stopwatch(timeMs),
    !showsProgress(race) && movesOf(race, entrant, say),
    status === 'quit' && say('racer-quit'),
  );
}

function podiumLine(race: Race, entrant: Entrant, say: Say): string {
  const { place = 0, status } = entrant;
  const rank = status === 'finished' && (MEDALS[place - 1] ?? `**#${place}**`);
  const lead = [rank, nameOf(entrant, say)];
  return joinFacts(lead, resultOf(race, entrant, say), movesOf(race, entrant, say));
}

/** Whoever beat the rat will want to know by how much. */
function resultOf(race: Race, { game, status, timeMs }: Entrant, say: Say): string {
  if (timeMs !== undefined) return stopwatch(timeMs);
  if (status === 'quit') return say('racer-quit');
  if (game) return say('racer-unfinished');
  return say('racer-rat-unfinished', { time: stopwatch(ratMsOf(race) ?? 0) });
}

type Fact = string | false | 0 | undefined;

function joinFacts(lead: Fact[], ...facts: Fact[]): string {
  return [lead.filter(Boolean).join(' '), ...facts].filter(Boolean).join(' · ');
}

function movesOf({ maze }: Race, { game }: Entrant, say: Say): string | undefined {
  if (!game) return undefined;
  const { steps } = game;
  return maze.puzzle ? say('move-count', { moves: steps }) : say('step-count', { steps });
}

function nameOf({ game }: Entrant, say: Say): string {
  if (!game) return `🐀 ${say('racer-rat')}`;
  return mention(game.ownerId ?? '');
}

function describeTally(tally: readonly Tally[], say: Say): string | undefined {
  const wins = tally
    .slice(0, MOST_TALLIED)
    .map(({ personId, wins }) => `${mention(personId)} ${wins}`);
  return wins.length > 0 ? say('race-tally', { wins: wins.join(' · ') }) : undefined;
}

function rowsOf(race: Race, phase: Phase, say: Say): Row[] {
  const button = buttonsFor('race', race.id);
  const join = button('join', say('button-join'), ButtonStyle.Primary);
  if (phase === 'lobby') {
    return [
      row(
        join,
        button('start', say('button-start'), ButtonStyle.Success),
        button('cancel', say('button-cancel')),
      ),
    ];
  }
  if (phase === 'over') return [row(button('rematch', say('button-rematch'), ButtonStyle.Primary))];
  return phase === 'countdown' || phase === 'running'
    ? [row(join, button('mine', say('button-my-board')))]
    : [];
}
