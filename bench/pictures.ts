import { setTimeout as sleep } from 'node:timers/promises';
import type { Actor, Message } from '../sandbox/discord/world.js';
import { SOLVER_NAMES } from '../src/engine/solvers/index.js';
import { figure, report } from './figures.js';
import { BIG_MAZES, bigMazeFile } from './mazes.js';
import { medianPressMs, Player } from './players.js';
import { newActor, Rig } from './rig.js';

type Result = Awaited<ReturnType<typeof besidePresses>>;

/** Does the work while a bystander presses without pause. */
async function besidePresses(bystander: Player, work: () => Promise<Message>) {
  const { result: message, ms, longestPress } = await bystander.beside(work);
  const kb = (message.attachments[0]?.size ?? 0) / 1000;
  return { message, ms, kb, longestPress };
}

async function skipToPicture(bot: Rig, actor: Actor, board: Message): Promise<Message> {
  bot.press(actor, board, 'Skip');
  while (board.attachments.length === 0) await sleep(5);
  return board;
}

export async function pictures(): Promise<void> {
  const bot = await Rig.bot();
  const bystander = await Player.join(bot);
  await medianPressMs([bystander], 200);
  const [openings, gifs, pngs]: [Result[], Result[], Result[]] = [[], [], []];
  for (const maze of Object.values(BIG_MAZES)) {
    const file = bigMazeFile(bot, maze);
    for (const algorithm of SOLVER_NAMES) {
      const actor = newActor();
      const options = { file, algorithm, speed: 'paused' };
      const opening = await besidePresses(bystander, () => bot.command(actor, 'solve', options));
      openings.push(opening);
      gifs.push(await besidePresses(bystander, () => skipToPicture(bot, actor, opening.message)));
    }
    pngs.push(await besidePresses(bystander, () => bot.command(newActor(), 'compare', { file })));
  }

  const kinds = { 'upload read and solved': openings, GIF: gifs, PNG: pngs };
  for (const [kind, results] of Object.entries(kinds)) {
    const worst = (key: 'ms' | 'kb' | 'longestPress') =>
      figure(Math.max(...results.map((each) => each[key])));
    const size = results === openings ? '' : ` and ${worst('kb')} KB`;
    report(
      `A 255 × 255 ${kind}, at worst`,
      `${worst('ms')} ms${size}, with other presses at up to ${worst('longestPress')} ms`,
    );
  }
}
