import { expect } from 'vitest';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { movesOfPress, newGame, play } from '../../src/engine/game/game.js';
import { bestLine } from '../../src/engine/search.js';
import { buttonId, labelsOf } from './boards.js';
import { rowsOf } from './scratch.js';

/** Four steps to the right win it, which take the lazy rat 16 s. */
export const LANE = '#####\nS   E\n#####';
export const WIN = Array(4).fill('right');

export async function followUpOf(interaction, index = 0) {
  await expect.poll(() => interaction.followUps[index]).toBeDefined();
  return interaction.followUps[index];
}

/** The lobby, and the host's own board. With no options, it is a race along the lane. */
export async function openRace({ discord, starter }, options = { file: starter.upload(LANE) }) {
  const command = discord.command(starter.actor, 'race', options);
  const board = await followUpOf(command);
  return [command.original, board];
}

/** Presses a button that the message had, though it may have been redrawn since. */
export function pressAsItWas({ discord }, { actor }, message, customId) {
  return discord.press(actor, message, customId).answered;
}

/** Lets the countdown pass, and has each board show its maze. */
export async function countDown(world, ...boards) {
  for (const board of boards) await offers(board, 'Show maze');
  const shows = boards.map((board) => buttonId(board, 'Show maze'));
  world.now += 3000;
  for (const [index, board] of boards.entries()) {
    await pressAsItWas(world, world.person({ user: board.invoker }), board, shows[index]);
  }
}

export async function start(world, lobby, ...boards) {
  await world.starter.press(lobby, 'Start');
  await countDown(world, ...boards);
}

/** Waits until a message has the button. */
export const offers = (message, label) => expect.poll(() => labelsOf(message)).toContain(label);

/** The code of the maze that a public board keeps secret. */
export async function secretOf({ settings }, { id }) {
  const find = async () =>
    (await rowsOf(settings.DATABASE_URL, 'races')).find((row) => row.board_id === id)?.maze_name;
  await expect.poll(find).toBeDefined();
  return find();
}

/** The buttons that win a generated maze, at the stride that its boards begin with. */
export function pressesFor(code) {
  const maze = generate(parseCode(code));
  const line = bestLine(maze);
  const presses = [];
  for (let game = newGame(maze, { stride: 'dash' }); game.status === 'playing'; ) {
    const move = line[game.steps];
    presses.push(move === 'wait' ? 'Wait' : move);
    game = play(game, movesOfPress(game, move)).game;
  }
  return presses;
}

/** A cup's table, as lines such as `#1 member2 18`. */
export const tableOf = ({ content }) =>
  Array.from(
    content.matchAll(/^(#\d+ .*) · \*\*(\d+)\*\*$/gm),
    ([, who, points]) => `${who} ${points}`,
  );

/** Gives the shortest time so far between two edits of a message. */
export function watchPace({ discord }, { id }) {
  const times = [];
  discord.messages.on('change', (message) => message.id === id && times.push(performance.now()));
  return () => Math.min(...times.slice(1).map((time, index) => time - times[index]));
}
