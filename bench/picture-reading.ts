import { setTimeout as sleep } from 'node:timers/promises';
import sharp from 'sharp';
import { generate, parseCode } from '../src/engine/codes/code.js';
import { drawingOf } from '../src/looks/paper/maze-drawing.js';
import { drawPng } from '../src/looks/paper/png.js';
import { figure, median, report } from './figures.js';
import { medianPressMs, Player } from './players.js';
import { newActor, Rig } from './rig.js';

const ROUNDS = 5;

/** A JPEG of a worksheet of 81 × 61 tiles. */
export function pictureOf(megapixels: number): Promise<Buffer> {
  const code = parseCode('wilson-81x61-brie');
  if (!code) throw new Error("The benchmark's maze has no code.");
  const height = Math.floor(Math.sqrt(megapixels * 1e6 * 0.75));
  return sharp(drawPng(drawingOf(generate(code))))
    .resize(Math.floor(height / 0.75), height, { fit: 'fill' })
    .jpeg({ quality: 85 })
    .toBuffer();
}

/** From the command to the picture with its route. */
export async function solvePicture(bot: Rig, bytes: Buffer): Promise<void> {
  const actor = newActor();
  const posted = bot.discord.say(actor, '', [{ filename: 'maze.jpg', bytes }]);
  const interaction = bot.discord.messageCommand(actor, 'Solve this maze', posted);
  await interaction.answered;
  while (interaction.original?.loading) await sleep(5);
  if (interaction.original?.attachments[0]?.filename !== 'route.png') {
    throw new Error(`A picture was not solved: ${interaction.original?.content}`);
  }
}

export async function pictureReading(): Promise<void> {
  const bot = await Rig.bot();
  const bystander = await Player.join(bot);
  await medianPressMs([bystander], 200);
  report('Before any picture', `${figure(bot.residentMb)} MB`);
  for (const megapixels of [2, 12, 25]) {
    const bytes = await pictureOf(megapixels);
    const rounds = [];
    for (let round = 0; round < ROUNDS; round++) {
      rounds.push({
        ...(await bystander.beside(() => solvePicture(bot, bytes))),
        mb: bot.residentMb + bot.childrenMb,
      });
    }
    const times = rounds.map(({ ms }) => ms);
    const longestPress = Math.max(...rounds.map((each) => each.longestPress));
    report(
      `Solve this maze on ${megapixels} megapixels`,
      `${figure(median(times))} ms, and ${figure(Math.max(...times))} at worst, with other presses at up to ${figure(longestPress)} ms, and ${figure(Math.max(...rounds.map(({ mb }) => mb)))} MB`,
    );
  }
  await sleep(12_000);
  report('12 s after the last picture', `${figure(bot.residentMb + bot.childrenMb)} MB`);
}
