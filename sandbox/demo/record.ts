import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { packageRoot } from '../../src/package-root.js';
import { launchBrowser } from '../browser.js';
import { launchDemo } from './launch.js';
import { Film } from './recording/film.js';
import { Performer, winningPresses } from './recording/performer.js';

// Plays the built demo in Chromium, and writes the README's animation.

const OUTPUT = join(packageRoot, 'docs/images/demo.gif');
const PHONE = { width: 360, height: 690 };
const FRAME_MS = 500;

const MAZE = 'medium-nibble';
const MIX = 'mix-easy-edam';
const RACE = 'small-brie';
/** They win the journey's first two levels. */
const FIRST_LEVELS = ['➡️ ➡️ ⬇️ ➡️', '➡️ ➡️ ⬆️ ⬇️ ➡️ ➡️'];

async function maze(visitor: Performer, film: Film): Promise<void> {
  await visitor.type(`/maze name:${MAZE}`);
  await visitor.send(MAZE);
  await film.shoot(1000);
  for (const [index, label] of winningPresses(MAZE, 'dash').entries()) {
    if (index === 3 || index === 6) {
      await visitor.press('Look');
      await film.shoot(800);
    }
    await visitor.press(label);
    await film.shoot(350);
  }
  await film.shoot(900);
}

async function mix(visitor: Performer, film: Film): Promise<void> {
  await visitor.type(`/puzzle name:${MIX} look:picture`);
  await visitor.send(MIX);
  await film.shoot(2000);
  for (const label of winningPresses(MIX, 'step')) {
    await visitor.press(label);
    await film.shoot(400);
  }
  await film.shoot(1000);
}

async function journey(visitor: Performer, film: Film): Promise<void> {
  await visitor.type('/journey');
  await visitor.send('journey-1-1');
  for (const [before, labels] of FIRST_LEVELS.entries()) {
    if (before > 0) await visitor.press('Next');
    await visitor.see(`journey-1-${before + 1}`);
    await film.shoot(700);
    for (const label of labels.split(' ')) {
      await visitor.press(label);
      await film.shoot(200);
    }
    await film.shoot(500);
  }
  await visitor.press('Map');
  await film.shoot(2200);
}

async function cup(visitor: Performer, film: Film): Promise<void> {
  await visitor.type(`/race name:${RACE} rounds:2`);
  await visitor.send('round 1 of 2');
  await visitor.become('Member 2');
  await visitor.press('Join');
  await visitor.become('Member 1');
  await visitor.press('Start');
  await visitor.see('0 steps');
  for (const label of winningPresses(RACE, 'dash')) {
    for (const member of ['Member 1', 'Member 2']) {
      await visitor.become(member);
      await visitor.press(label);
    }
  }
  await visitor.become('Moderator');
  await visitor.message('round 1 of 2').getByRole('img').waitFor();
  await visitor.see('round 1 of 2');
  await film.roll(2500);
  await visitor.press('End cup');
  await visitor.message('round 1 of 2').getByRole('img').nth(1).waitFor();
  await visitor.see('round 1 of 2');
  await film.shoot(2200);
}

const browser = await launchBrowser();
const demo = await launchDemo(FRAME_MS);
try {
  const page = await browser.newPage({ viewport: PHONE, locale: 'en-GB' });
  await page.goto(demo.url);
  const [visitor, film] = [new Performer(page), new Film(page, PHONE)];
  await visitor.become('Member 1');
  for (const scene of [maze, mix, journey, cup]) await scene(visitor, film);
  await writeFile(OUTPUT, film.toGif());
  console.log(`Wrote ${OUTPUT}`);
} finally {
  await browser.close();
  await demo.stop();
}
