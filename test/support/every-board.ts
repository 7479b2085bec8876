import { expect } from 'vitest';
import { labelsOf } from './boards.js';
import { setChallenge } from './challenges.js';
import { pressesToWin, storeDailies } from './daily.js';
import { makeFrom } from './drafts.js';
import { solve } from './journey.js';
import { countDown, offers, openRace } from './races.js';
import { sees } from './world.js';

// Every kind of board, for the rules that hold for all of them. Each entry takes a new person in a
// new channel to a board, and gives that board. To cover a new board, add an entry.

/** A wall holds the cat, so two moves to the right are safe. */
const CAT = '##########\n###C#S   E\n###   ####\n##########';
export const ALL_PARTS = '#############\n#S..$x#C#...#\n#.o=k1#.#1D.E\n#############';

const upload = (text) => (person) =>
  person.command('puzzle', { kind: 'mix', file: person.upload(text) });

/** The lobby, and the host's own board. */
const race = (starter, { discord }) => openRace({ discord, starter });
const lobby = async (person, world) => (await race(person, world))[0];

async function daily(person, world) {
  await storeDailies(world, 1, { daysBack: 1 });
  return person.command('daily');
}

const card = (person) => setChallenge(person, { text: CAT });

/** Games on their first board. */
export const NEW_GAMES = {
  'a maze': (person) => person.command('maze', { name: 'maze' }),
  'a maze that scrolls, in fog': (person) =>
    person.command('maze', { name: 'huge-rat', fog: true }),
  'a puzzle': upload(CAT),
  'a puzzle of every part': upload(ALL_PARTS),
  'the daily': daily,
  'a trial': async (person) => person.open(await makeFrom(person, CAT), 'Play it'),
  'a level of the journey': (person) => person.command('journey'),
  'a try at a challenge': async (person) => person.open(await card(person), 'Take it on'),

  async "a racer's board"(person, world) {
    const [standings, own] = await race(person, world);
    await person.press(standings, 'Start');
    await countDown(world, own);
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
const level = then(NEW_GAMES['a level of the journey'], 'right');
const puzzle = then(NEW_GAMES['a puzzle'], 'right', 'right');

/** Boards with something to lose. Where one has `Undo`, its last move was to the right. */
export const BOARDS = {
  'a maze': then(NEW_GAMES['a maze'], 'right'),
  'a maze that was quit': then(NEW_GAMES['a maze'], 'right', 'Quit'),
  'a maze in fog': then(NEW_GAMES['a maze that scrolls, in fog'], 'right'),
  'a maze in fog that was quit': then(NEW_GAMES['a maze that scrolls, in fog'], 'right', 'Quit'),
  'a puzzle': puzzle,
  'a puzzle that was quit': then(puzzle, 'Quit'),
  'a level': level,
  'a level that was quit': then(level, 'Quit'),
  'the daily': then(daily, 'right'),
  "a racer's board": then(NEW_GAMES["a racer's board"], 'right'),
  'a try at a challenge': then(NEW_GAMES['a try at a challenge'], 'right'),
  "a race's lobby": lobby,
  'a trial': then(NEW_GAMES['a trial'], 'right'),
  'a trial that was quit': then(NEW_GAMES['a trial'], 'right', 'Quit'),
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

  async 'a level that was skipped, with the next in play'(person, world) {
    const board = await level(person, world);
    await person.press(await person.open(board, 'Skip'), 'right');
    await offers(board, 'Keep playing');
    return board;
  },

  async 'a won level, with the next in play'(person) {
    const board = await solve(person, await person.command('journey'));
    await person.press(await person.open(board, 'Next'), 'right');
    return board;
  },

  async "a challenge's card, with a try in play"(person) {
    const board = await card(person);
    await person.press(await person.open(board, 'Take it on'), 'right');
    return board;
  },

  async 'a try that was quit, with the next in play'(person, world) {
    const board = await then(BOARDS['a try at a challenge'], 'Quit', 'Yes, quit')(person, world);
    await person.press(await person.open(board, 'Play again'), 'right');
    world.now += 5000;
    return board;
  },

  async 'a finished run, with a game in play'(person, world) {
    await BOARDS['a maze in fog'](person, world);
    return then(run, 'Skip')(person, world);
  },

  async "a race's countdown"(person, world) {
    const board = await then(lobby, 'Start')(person, world);
    await offers(board, 'Not yet');
    return board;
  },

  async 'a draft, with a private game in play'(person) {
    await person.press(await person.command('maze', { name: 'maze', private: true }), 'right');
    return then((maker) => makeFrom(maker, CAT), 'up', 'Place', 'Undo')(person);
  },

  async 'an older board'(person, world) {
    const board = await BOARDS['a maze'](person, world);
    await person.command('maze');
    await expect.poll(() => labelsOf(board)).toEqual(['Play here']);
    return board;
  },

  async 'a won daily'(person, world) {
    const board = await daily(person, world);
    await person.press(board, ...(await pressesToWin(world, board)));
    return board;
  },
};
