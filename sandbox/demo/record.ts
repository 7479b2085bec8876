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
const PUZZLE = 'cat-easy-pa';
const RACE = 'small-brie';
/** Straight for the exit, and into the cat. */
const RASH_PRESSES = ['⬇️', '⬇️', '⬅️', '⬇️'];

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

async function puzzle(visitor: Performer, film: Film): Promise<void> {
  await visitor.type(`/puzzle name:${PUZZLE} look:picture`);
  await visitor.send(PUZZLE);
  await film.shoot(1500);
  for (const label of RASH_PRESSES) {
    await visitor.press(label);
    await film.shoot(400);
  }
  await visitor.see('The cat caught you');
  await film.shoot(900);
  for (const label of ['Restart', ...winningPresses(PUZZLE, 'step')]) {
    await visitor.press(label);
    await film.shoot(300);
  }
  await film.shoot(1000);
}

async function race(visitor: Performer, film: Film): Promise<void> {
  await visitor.type(`/race name:${RACE} rat:keen`);
  await visitor.send('Race:');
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
  const podium = visitor.message('The race is over');
  await podium.getByRole('img').waitFor();
  await visitor.see('The race is over');
  await film.roll(3750);
  await film.shoot(1000);
}

const browser = await launchBrowser();
const demo = await launchDemo(FRAME_MS);
try {
  const page = await browser.newPage({ viewport: PHONE, locale: 'en-GB' });
  await page.goto(demo.url);
  const [visitor, film] = [new Performer(page), new Film(page, PHONE)];
  await visitor.become('Member 1');
  for (const scene of [maze, puzzle, race]) await scene(visitor, film);
  await writeFile(OUTPUT, film.toGif());
  console.log(`Wrote ${OUTPUT}`);
} finally {
  await browser.close();
  await demo.stop();
}
