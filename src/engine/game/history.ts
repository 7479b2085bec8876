import { DIRECTIONS } from '../maze/direction.js';
import type { Maze } from '../maze/maze.js';
import { Problem } from '../phrase.js';
import { rulesOf } from '../rules/index.js';
import type { Event, Move, Moved, State } from '../rules/rules.js';

/** One press that changed the position. `at` is in milliseconds since the game began. */
export interface Entry {
  readonly at: number;
  readonly action: readonly Move[] | 'undo' | 'restart';
}

/** A game's latest presses. The log is text, so that a press adds to it without reading it. */
export interface History {
  /** The position before the first press in the log. */
  readonly from: State;
  readonly log: string;
  /** It keeps every press, however many. */
  readonly isWhole?: boolean;
}

/** An entry, with the positions before and after it, and what each of its moves did. */
interface Press extends Entry {
  readonly from: State;
  readonly to: State;
  readonly moved: readonly Moved[];
}

interface Retraced {
  readonly presses: readonly Press[];
  /** Those that led to the present position, with all that was taken back left out. */
  readonly line: readonly (Press & { readonly action: readonly Move[] })[];
  readonly state: State;
}

/** Some 300 presses. Past that the oldest go, so that no press costs more than the first. */
const LONGEST_LOG = 2000;

const MOVES: readonly Move[] = [...DIRECTIONS, 'wait'];
const MOVE_OF_LETTER = new Map(MOVES.map((move) => [move[0], move]));
const SIGNS = { undo: '<', restart: '!' };

export function newHistory(from: State): History {
  return { from, log: '' };
}

export function record(maze: Maze, history: History, entry: Entry): History {
  const longer = { ...history, log: history.log + makeEntry(entry) };
  return longer.log.length > LONGEST_LOG && !longer.isWhole ? shorten(maze, longer) : longer;
}

export function entriesOf({ log }: History): Entry[] {
  return Array.from(log.matchAll(/(\w+):(\S+) /g), ([, at = '', text = '']) => ({
    at: Number.parseInt(at, 36),
    action: parseAction(text),
  }));
}

/** Plays a history again, oldest press first. */
export function retrace(maze: Maze, history: History): Retraced {
  const presses: Press[] = [];
  let line: Retraced['line'][number][] = [];
  let state = history.from;
  for (const { at, action } of entriesOf(history)) {
    const from = state;
    const moved = typeof action === 'string' ? [] : replay(maze, from, action);
    if (action === 'undo') state = line.pop()?.from ?? from;
    else if (action === 'restart') [state, line] = [rulesOf(maze).start(maze), []];
    else {
      state = moved.at(-1)?.state ?? from;
      line.push({ at, action, from, to: state, moved });
    }
    presses.push({ at, action, from, to: state, moved });
  }
  return { presses, line, state };
}

/** What the latest press caused, in order. Taking back causes nothing. */
export function lastEventsOf(maze: Maze, history: History): Event[] {
  if (!maze.puzzle) return [];
  const { presses } = retrace(maze, history);
  return presses.at(-1)?.moved.flatMap(({ events }) => events) ?? [];
}

/** Where each move led. */
export function replay(maze: Maze, from: State, moves: readonly Move[]): Moved[] {
  const rules = rulesOf(maze);
  let state = from;
  return moves.map((move) => {
    const moved = rules.move(maze, state, move);
    if (moved instanceof Problem) throw new Error('A recorded move is illegal.');
    state = moved.state;
    return moved;
  });
}

/** Keeps the newest half, so that the work is shared among many presses. */
function shorten(maze: Maze, history: History): History {
  const { line, state } = retrace(maze, history);
  const texts = line.map(makeEntry);
  let length = texts.join('').length;
  let dropped = 0;
  // The last press gets all the room, so that the longest typed line can still be undone.
  const room = () => (dropped === texts.length - 1 ? LONGEST_LOG : LONGEST_LOG / 2);
  while (length > room()) length -= texts[dropped++]?.length ?? 0;
  return { from: line[dropped]?.from ?? state, log: texts.slice(dropped).join('') };
}

function makeEntry({ at, action }: Entry): string {
  const text = typeof action === 'string' ? SIGNS[action] : action.map(([first]) => first).join('');
  return `${Math.max(0, Math.round(at)).toString(36)}:${text} `;
}

function parseAction(text: string): Entry['action'] {
  if (text === SIGNS.undo) return 'undo';
  if (text === SIGNS.restart) return 'restart';
  return [...text].map((letter) => MOVE_OF_LETTER.get(letter)).filter((move) => move !== undefined);
}
