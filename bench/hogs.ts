import { setTimeout as sleep } from 'node:timers/promises';
import { figure, report } from './figures.js';
import { medianPressMs, Player } from './players.js';
import { newActor, Rig } from './rig.js';

// The most that one person can ask for, within the bot's limits.

const SIDE = 255;

/** An empty room. Its number moves the exit, so that no two are the same maze. */
function room(bot: Rig, number: number) {
  const rows = Array.from({ length: SIDE }, (_, row) => {
    if (row === 0 || row === SIDE - 1) return '#'.repeat(SIDE);
    const floor = row === 1 ? 'S' : row === SIDE - 2 - number ? 'E'.padStart(SIDE - 2) : '';
    return `#${floor.padEnd(SIDE - 2)}#`;
  });
  return bot.discord.messages.upload({ filename: 'room.txt', bytes: Buffer.from(rows.join('\n')) });
}

async function warmBot(): Promise<[Rig, Player]> {
  const bot = await Rig.bot();
  const bystander = await Player.join(bot);
  await medianPressMs([bystander], 200);
  return [bot, bystander];
}

async function paddedUploads(): Promise<void> {
  const [bot, bystander] = await warmBot();
  const text = ['###', 'S E', '###'].map((row) => row.padEnd(174_000)).join('\n');
  const file = bot.discord.messages.upload({ filename: 'padded.txt', bytes: Buffer.from(text) });
  // Ten jobs each are as many as may wait.
  const hogs = [newActor(), newActor()].flatMap((hog) => Array.from({ length: 10 }, () => hog));
  const { longestPress } = await bystander.beside(() =>
    Promise.all(hogs.map((hog) => bot.command(hog, 'maze', { file }))),
  );
  report('20 uploads padded to 512 KiB', `other presses at up to ${figure(longestPress)} ms`);
}

async function typedMoves(): Promise<void> {
  const [bot, bystander] = await warmBot();
  const hog = newActor();
  const board = await bot.command(hog, 'maze', { file: room(bot, 0), fog: true });
  const { longestPress, ms } = await bystander.beside(async () => {
    for (let times = 0; times < 50; times++) {
      const form = bot.press(hog, board, 'Type');
      await form.answered;
      await bot.discord.submit(form, ['250r 250d 250l 250u']).answered;
    }
  });
  report(
    'Type with 1,000 moves in a fogged 255 × 255 room',
    `${figure(ms / 50)} ms each, with other presses at up to ${figure(longestPress)} ms`,
  );
}

async function bigRuns(): Promise<void> {
  const [bot, bystander] = await warmBot();
  const { user, channel } = newActor();
  const hog = { user, channel: { ...channel, forcesPrivate: true } };
  let mostMb = 0;
  const { longestPress } = await bystander.beside(async () => {
    for (let number = 0; number < 40; number++) {
      const run = bot.discord.command(hog, 'solve', {
        file: room(bot, number),
        algorithm: 'astar',
      });
      await Promise.all([run.answered, sleep(550)]);
      if (!run.original?.loading && !run.original?.content.includes('astar'))
        throw new Error('A run was refused.');
      mostMb = Math.max(mostMb, bot.residentMb);
    }
  });
  report(
    '40 runs of astar on 255 × 255 rooms, forced private',
    `${figure(mostMb)} MB at most, with other presses at up to ${figure(longestPress)} ms`,
  );
}

export async function hogs(): Promise<void> {
  for (const measure of [paddedUploads, typedMoves, bigRuns]) {
    await measure();
    await Rig.closeAll();
  }
}
