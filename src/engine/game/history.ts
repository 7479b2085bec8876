import { DIRECTIONS } from '../maze/direction.js';
import type { Maze } from '../maze/maze.js';
import { Problem } from '../phrase.js';
import { rulesOf } from '../rules/index.js';
import type { Event, Move, Moved, State } from '../rules/rules.js';

/** One press that changed the position. `at` is in milliseconds since the game began. */
export interface Entry {
  readonly at: number;
  readonly action: readonly Move[] | 'undo' | 'restart';
  /** How many moves a restart took off the count. One that doesn't say can't be undone. */
  readonly refunded?: number;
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
  /** The press that an undo took back. */
  readonly undone?: Press;
}

type Moving = Press & { readonly action: readonly Move[] };

interface Retraced {
  readonly presses: readonly Press[];
  /** The moves and restarts that have not been undone. */
  readonly standing: readonly Press[];
  /** Of those, the moves since the last restart: what led to the present position. */
  readonly line: readonly Moving[];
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
    ...parseAction(text),
  }));
}

/** Plays a history again, oldest press first. */
export function retrace(maze: Maze, history: History): Retraced {
  const presses: Press[] = [];
  const standing: Press[] = [];
  let state = history.from;
  for (const entry of entriesOf(history)) {
    const { action } = entry;
    const from = state;
    const moved = typeof action === 'string' ? [] : replay(maze, from, action);
    const undone = action === 'undo' ? standing.pop() : undefined;
    if (action === 'restart') state = rulesOf(maze).start(maze);
    else state = undone?.from ?? moved.at(-1)?.state ?? from;
    const press = { ...entry, from, to: state, moved, undone };
    presses.push(press);
    if (action === 'restart' && entry.refunded === undefined) standing.length = 0;
    else if (action !== 'undo') standing.push(press);
  }
  const line = standing.slice(standing.findLastIndex(({ action }) => action === 'restart') + 1);
  return { presses, standing, line: line.filter(isMoving), state };
}

function isMoving(press: Press): press is Moving {
  return typeof press.action !== 'string';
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
  const { standing, state } = retrace(maze, history);
  const texts = standing.map(makeEntry);
  let length = texts.join('').length;
  let dropped = 0;
  // The last press gets all the room, so that the longest typed line can still be undone.
  const room = () => (dropped === texts.length - 1 ? LONGEST_LOG : LONGEST_LOG / 2);
  while (length > room()) length -= texts[dropped++]?.length ?? 0;
  return { from: standing[dropped]?.from ?? state, log: texts.slice(dropped).join('') };
}

function makeEntry({ at, action, refunded }: Entry): string {
  const text = typeof action === 'string' ? SIGNS[action] : action.map(([first]) => first).join('');
  return `${Math.max(0, Math.round(at)).toString(36)}:${text}${refunded ?? ''} `;
}

function parseAction(text: string): Omit<Entry, 'at'> {
  if (text === SIGNS.undo) return { action: 'undo' };
  if (text === SIGNS.restart) return { action: 'restart' };
  if (text.startsWith(SIGNS.restart)) return { action: 'restart', refunded: Number(text.slice(1)) };
  return { action: [...text].flatMap((letter) => MOVE_OF_LETTER.get(letter) ?? []) };
}
