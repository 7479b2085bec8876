import { setTimeout as sleep } from 'node:timers/promises';
import type { Actor, Message } from '../sandbox/discord/world.js';
import { generate } from '../src/engine/codes/code.js';
import { sizedRecipe } from '../src/engine/codes/sizes.js';
import { bestLine } from '../src/engine/search.js';
import { figure, report } from './figures.js';
import { bigMazeFile } from './mazes.js';
import { pictureOf, solvePicture } from './picture-reading.js';
import { Player } from './players.js';
import { buttonOf, newActor, Rig } from './rig.js';

// Everything that the bot does, at once and over and over, as on a busy free host.

const SECONDS = Number(process.env.MIXED_SECONDS ?? 60);
const PAUSE_MS = 250;
const PATIENCE_MS = 30_000;
const ARROWS = { up: '⬆️', down: '⬇️', left: '⬅️', right: '➡️', wait: 'Wait' };
const KINDS = ['cat', 'cheese', 'ice', 'mix'];

type Activity = (bot: Rig, round: number) => Promise<unknown>;

const mazeOf = (size: 'small' | 'huge', round: number) =>
  generate({ recipe: sizedRecipe(size), word: `${round}` });

async function until<T>(find: () => T | undefined): Promise<T> {
  for (const started = performance.now(); performance.now() - started < PATIENCE_MS; ) {
    const found = find();
    if (found) return found;
    await sleep(20);
  }
  throw new Error(`It never came: ${find}`);
}

async function walk(bot: Rig, options: { look: string }): Promise<void> {
  const player = await Player.join(bot, options);
  for (let steps = 0; steps < 20; steps++) await Promise.all([player.step(), sleep(20)]);
}

async function join(bot: Rig, actor: Actor, lobby: Message) {
  const { followUps } = bot.press(actor, lobby, 'Join');
  return { actor, board: await until(() => followUps[0]) };
}

const ACTIVITIES: Record<string, Activity> = {
  games: (bot) => walk(bot, { look: 'text' }),

  'games as pictures': (bot) => walk(bot, { look: 'picture' }),

  uploads(bot, round) {
    // Every fourth is as large as a maze may be.
    const file = bigMazeFile(bot, round % 4 ? mazeOf('huge', round) : undefined);
    return bot.command(newActor(), 'maze', { file });
  },

  async 'hard puzzles with a hint'(bot, round) {
    const actor = newActor();
    const kind = KINDS[round % KINDS.length] ?? '';
    const board = await bot.command(actor, 'puzzle', { kind, level: 'hard' });
    await bot.press(actor, board, 'Hint').answered;
    await until(() => buttonOf(board, 'Yes, hint'));
    bot.press(actor, board, 'Yes, hint');
    await until(() => board.content.includes('Hint:'));
  },

  async GIFs(bot) {
    const actor = newActor();
    const board = await bot.command(actor, 'solve', { size: 'huge', speed: 'paused' });
    bot.press(actor, board, 'Skip');
    await until(() => board.attachments[0]);
  },

  comparisons: (bot) => bot.command(newActor(), 'compare', { size: 'large' }),

  async races(bot, round) {
    const maze = mazeOf('small', round);
    const starter = newActor();
    const lobby = await bot.command(starter, 'race', { file: bigMazeFile(bot, maze), rat: 'none' });
    const others = [1, 2, 3].map(() => ({ ...newActor(), channel: starter.channel }));
    const racers = [];
    for (const actor of [starter, ...others]) racers.push(await join(bot, actor, lobby));
    bot.press(starter, lobby, 'Start');
    await sleep(4500);
    for (const move of bestLine(maze) ?? []) {
      await Promise.all(
        racers.map(({ actor, board }) => bot.press(actor, board, ARROWS[move]).answered),
      );
    }
    await until(() => lobby.attachments[0]);
  },
};

async function play(bot: Rig, what: string, activities: Record<string, Activity>): Promise<void> {
  const endsAt = performance.now() + SECONDS * 1000;
  const repeat = async ([name, activity]: [string, Activity]) => {
    let round = 0;
    while (performance.now() < endsAt) {
      await activity(bot, round++);
      await sleep(PAUSE_MS);
    }
    return `${round} ${name}`;
  };
  const done = await Promise.all(Object.entries(activities).map(repeat));
  report(what, `${figure(bot.peakMb)} MB at most, after ${done.join(', ')}`);
}

export async function mixed(): Promise<void> {
  const [bot, photo] = [await Rig.bot(), await pictureOf(2)];
  report('Memory at the start', `${figure(bot.residentMb)} MB`);
  await play(bot, `Mixed play for ${SECONDS} s`, ACTIVITIES);
  await play(bot, 'As long again, with pictures to read', {
    ...ACTIVITIES,
    'pictures of 2 megapixels': () => solvePicture(bot, photo),
  });
}
