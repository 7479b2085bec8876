import { expect } from 'vitest';
import { labelsOf } from './boards.js';
import { pressesToWin } from './daily.js';
import { sees } from './world.js';

// Every kind of board, for the rules that hold for all of them. Each entry takes a new person in a
// new channel to a board, and gives that board. To cover a new board, add an entry.

/** A wall holds the cat, so two moves to the right are safe. */
const CAT = '##########\n###C#S   E\n###   ####\n##########';
const ALL_PARTS = '#############\n#S..$x#C#...#\n#.o=k1#.#1D.E\n#############';

const upload = (text) => (person) =>
  person.command('puzzle', { kind: 'mix', file: person.upload(text) });

async function race(person, world) {
  const opened = world.discord.command(person.actor, 'race', { name: 'maze' });
  await expect.poll(() => opened.followUps.length).toBe(1);
  return { lobby: opened.original, own: opened.followUps[0] };
}

/** Games on their first board. */
export const NEW_GAMES = {
  'a maze': (person) => person.command('maze', { name: 'maze' }),
  'a maze that scrolls, in fog': (person) =>
    person.command('maze', { name: 'huge-rat', fog: true }),
  'a puzzle': upload(CAT),
  'a puzzle of every part': upload(ALL_PARTS),
  'the daily': (person) => person.command('daily'),

  async "a racer's board"(person, world) {
    const { lobby, own } = await race(person, world);
    await person.press(lobby, 'Start');
    world.now += 10_000;
    await person.press(own, 'Show maze');
    return own;
  },
};

const then =
  (open, ...faces) =>
  async (person, world) => {
    const board = await open(person, world);
    await person.press(board, ...faces);
    return board;
  };

const run = (person) => person.command('solve', { name: 'island', speed: 'paused' });
const puzzle = then(NEW_GAMES['a puzzle'], 'right', 'right');

/** Boards with something to lose. Where one has `Undo`, its last move was to the right. */
export const BOARDS = {
  'a maze': then(NEW_GAMES['a maze'], 'right'),
  'a maze that was quit': then(NEW_GAMES['a maze'], 'right', 'Quit'),
  'a maze in fog': then(NEW_GAMES['a maze that scrolls, in fog'], 'right'),
  'a maze in fog that was quit': then(NEW_GAMES['a maze that scrolls, in fog'], 'right', 'Quit'),
  'a puzzle': puzzle,
  'a puzzle that was quit': then(puzzle, 'Quit'),
  'the daily': NEW_GAMES['the daily'],
  "a racer's board": then(NEW_GAMES["a racer's board"], 'right'),
  "a race's lobby": async (person, world) => (await race(person, world)).lobby,
  "a race's countdown": then(async (person, world) => (await race(person, world)).lobby, 'Start'),
  'a run': then(run, 'Step', 'Step'),
  'a run that was stopped': then(run, 'Step', 'Step', 'Quit'),

  async 'a maze in fog that was replaced'(person, world) {
    const board = await BOARDS['a maze in fog'](person, world);
    await person.command('maze', { name: 'island' });
    await sees(board, 'replaced');
    return board;
  },

  async 'a won puzzle, with the next in play'(person, world) {
    const board = await then(puzzle, 'right', 'right')(person, world);
    await person.press(await person.open(board, 'Play again'), 'right');
    world.now += 5000;
    return board;
  },

  async 'a finished run, with a game in play'(person, world) {
    await BOARDS['a maze in fog'](person, world);
    return then(run, 'Skip')(person, world);
  },

  async 'an older board'(person, world) {
    const board = await BOARDS['a maze'](person, world);
    await person.command('maze');
    await expect.poll(() => labelsOf(board)).toEqual(['Play here']);
    return board;
  },

  async 'a won daily'(person, world) {
    const board = await person.command('daily');
    await person.press(board, ...(await pressesToWin(world, board)));
    return board;
  },
};
