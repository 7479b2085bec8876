import { setTimeout as sleep } from 'node:timers/promises';
import type { Message } from '../sandbox/discord/world.js';
import { SOLVER_NAMES } from '../src/solvers/index.js';
import { figure, report } from './figures.js';
import { BIG_MAZES, bigMazeFile } from './mazes.js';
import { medianPressMs, Player } from './players.js';
import { newActor, Rig } from './rig.js';

/** Asks for a picture while a bystander presses without pause. */
async function measure(bystander: Player, ask: () => Promise<Message>) {
  const started = performance.now();
  let message: Message | undefined;
  let longestPress = 0;
  const asking = ask().then((answer) => {
    message = answer;
  });
  while (!message?.attachments[0]) {
    longestPress = Math.max(longestPress, await bystander.step());
    await sleep(5);
  }
  await asking;
  return { ms: performance.now() - started, kb: message.attachments[0].size / 1000, longestPress };
}

export async function pictures(): Promise<void> {
  const bot = await Rig.bot();
  const bystander = await Player.join(bot);
  await medianPressMs([bystander], 200);
  const gifs = [];
  const pngs = [];
  for (const maze of Object.values(BIG_MAZES)) {
    const file = bigMazeFile(bot, maze);
    for (const algorithm of SOLVER_NAMES) {
      const solveAndSkip = async () => {
        const actor = newActor();
        const board = await bot.command(actor, 'solve', { file, algorithm, speed: 'paused' });
        const skip = board.components
          .flatMap((row) => row.components)
          .find(({ label }) => label === 'Skip');
        bot.discord.press(actor, board, skip?.custom_id ?? '');
        return board;
      };
      gifs.push(await measure(bystander, solveAndSkip));
    }
    pngs.push(await measure(bystander, () => bot.command(newActor(), 'compare', { file })));
  }

  for (const [kind, results] of Object.entries({ GIF: gifs, PNG: pngs })) {
    const worst = (key: 'ms' | 'kb' | 'longestPress') =>
      figure(Math.max(...results.map((each) => each[key])));
    report(
      `A 255 × 255 ${kind}, at worst`,
      `${worst('ms')} ms from the upload, ${worst('kb')} KB, other presses up to ${worst('longestPress')} ms`,
    );
  }
}
