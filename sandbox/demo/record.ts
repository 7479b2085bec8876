import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { packageRoot } from '../../src/package-root.js';
import { launchBrowser } from '../browser.js';
import { KEYS, playToWin, untilRedrawn } from './autoplay.js';
import { launchDemo } from './launch.js';
import { Film } from './recording/film.js';

// Plays the built demo in Chromium, and writes the README's animation.

const OUTPUT = join(packageRoot, 'docs/images/demo.gif');
const PHONE = { width: 360, height: 600 };
/** Slow enough to catch each of the rat's steps. The film plays them faster. */
const FRAME_MS = 500;
/** By now the bot's own animation is holding its last frame. */
const PICTURE_PLAYS_MS = 9000;

async function typeCommand(page: Page, film: Film): Promise<void> {
  await page.getByRole('textbox').focus();
  await film.shoot(900);
  for (const keys of ['/', 'maze ', 'name:', 'medium-nibble']) {
    await page.keyboard.type(keys);
    await page.getByRole('listbox').waitFor();
    await film.shoot(400);
  }
  await page.keyboard.press('Enter');
}

async function winGame(page: Page, film: Film): Promise<void> {
  const board = page.getByRole('article').last();
  await board.locator('pre').waitFor();
  await film.shoot(700);
  for await (const _ of playToWin(board, (way) => page.keyboard.press(KEYS[way]))) {
    await film.shoot(350);
  }
  await film.shoot(1200);
}

async function watchRat(page: Page, film: Film): Promise<void> {
  await page.getByRole('button', { name: 'Watch the rat' }).dispatchEvent('click');
  const board = page.getByRole('article').nth(1);
  const picture = board.getByRole('img');
  while ((await picture.count()) === 0) await untilRedrawn(board, () => film.shoot(50));
  await picture.evaluate((image) => image.decode());
  await page.waitForTimeout(PICTURE_PLAYS_MS);
  await film.shoot(1800);
}

const browser = await launchBrowser();
const demo = await launchDemo(FRAME_MS);
try {
  const page = await browser.newPage({ viewport: PHONE, locale: 'en-GB' });
  await page.goto(demo.url);
  await page.locator('[aria-busy=false]').waitFor({ state: 'attached' });
  const film = new Film(page, PHONE);
  await typeCommand(page, film);
  await winGame(page, film);
  await watchRat(page, film);
  await writeFile(OUTPUT, film.toGif());
  console.log(`Wrote ${OUTPUT}`);
} finally {
  await browser.close();
  await demo.stop();
}
