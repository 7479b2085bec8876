import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from 'vitest';
import { launchBrowser } from '../../sandbox/browser.js';
import { KEYS, playToWin } from '../../sandbox/demo/autoplay.js';
import { launchDemo } from '../../sandbox/demo/launch.js';
import { mazeOfCode, pictureOf } from '../support/pictures.js';

const PHONE = { width: 360, height: 740 };
const PATIENCE = { timeout: 20_000 };
const ARROWS = { up: '⬆️', down: '⬇️', left: '⬅️', right: '➡️' };
const TINY_MAZE = '#####\nS   #\n### #\n#   E\n#####';

let browser;
let demo;
let page;
let mishaps;

beforeAll(async () => {
  browser = await launchBrowser();
});

afterAll(() => browser?.close());

beforeEach(async () => {
  demo = await launchDemo(20);
  page = await browser.newPage({ viewport: PHONE });
  page.setDefaultTimeout(PATIENCE.timeout);
  mishaps = [];
  page.on('pageerror', (error) => mishaps.push(error.message));
  page.on('console', (line) => line.text().includes('Policy') && mishaps.push(line.text()));
  page.on('request', (each) => new URL(each.url()).origin !== demo.url && mishaps.push(each.url()));
  await page.goto(demo.url);
  await loaded();
});

// Whatever a test did, nothing may have spilled sideways, thrown, or asked another host.
afterEach(async () => {
  try {
    const overflowing = await page
      .locator('html, #scroller, article, pre')
      .evaluateAll((all) => all.filter((each) => each.scrollWidth > each.clientWidth).length);
    expect(overflowing).toBe(0);
    expect(mishaps).toEqual([]);
  } finally {
    await page.close();
    await demo.stop();
  }
});

const loaded = () => page.locator('[aria-busy=false]').waitFor({ state: 'attached' });
const message = (index) => page.getByRole('article').nth(index);
const button = (name, within = page) => within.getByRole('button', { name, exact: true });
const box = () => page.getByRole('textbox', { name: 'Message' });
const shows = (locator, text) => expect.poll(() => locator.innerText(), PATIENCE).toContain(text);

async function send(text) {
  await box().fill(text);
  await box().press('Enter');
}

async function switchTo(name) {
  await button(name).click();
  await loaded();
}

test('a visitor wins the first game on offer, and watches the rat to its picture', async () => {
  await shows(page.getByRole('main'), 'local stand-in for Discord');
  await button('/maze').click();
  const game = message(0);
  await shows(game, 'Member 1 used /maze');

  let presses = 0;
  const byKeyOrButton = (way) =>
    presses % 2 === 0 ? page.keyboard.press(KEYS[way]) : button(ARROWS[way], game).click();
  for await (const _ of playToWin(game, byKeyOrButton)) presses++;
  await shows(game, 'Congratulations! You won!');
  await shows(game, 'Last move by @Member 1');

  await button('Watch the rat').click();
  const run = message(1);
  await expect.poll(() => run.innerText(), PATIENCE).toMatch(/Step [1-9]/);
  await button('Skip', run).click();
  await shows(run, 'The rat reached the exit');
  const picture = run.getByRole('img', { name: /An animation of a run/ });
  await expect.poll(() => picture.evaluate((img) => img.naturalWidth), PATIENCE).toBeGreaterThan(0);
});

test('the rat reaches its last frame unaided', async () => {
  await send('/solve name:deitel speed:fast');
  await shows(message(0), 'The rat reached the exit in 81 steps');
  await message(0).getByRole('img').waitFor();
});

test('the largest board fits, and its buttons keep their place and the focus', async () => {
  await send('/maze name:huge-cheese');
  const board = message(0);
  const left = button(ARROWS.left, board);
  await left.focus();
  const lineCount = await board.locator('pre').evaluate((pre) => {
    const range = document.createRange();
    range.selectNodeContents(pre);
    return new Set([...range.getClientRects()].map(({ top }) => top)).size;
  });
  expect(lineCount).toBe(25);
  const widths = await board
    .locator('.wordless')
    .evaluateAll((all) => all.map((each) => each.offsetWidth));
  expect(new Set(widths)).toEqual(new Set([60]));

  const { y: buttonTop } = await left.boundingBox();
  await page.keyboard.press('Enter');
  await shows(board, 'That move is illegal');
  const drift = async () => Math.abs((await left.boundingBox()).y - buttonTop);
  await expect.poll(drift, PATIENCE).toBeLessThan(1);
  expect(await left.evaluate((each) => each === document.activeElement)).toBe(true);
  const view = await page.locator('#scroller').boundingBox();
  expect((await board.locator('pre').boundingBox()).y).toBeGreaterThan(view.y);
});

test('an edit leaves a visitor who has scrolled up where they are', async () => {
  await send('/maze name:large-cheese');
  await shows(message(0), '0 steps');
  const scroller = page.locator('#scroller');
  await scroller.evaluate((each) => {
    each.scrollTop = 0;
    return new Promise((resolve) => each.addEventListener('scroll', resolve));
  });
  await page.keyboard.press('ArrowLeft');
  await shows(message(0), 'That move is illegal');
  expect(await scroller.evaluate((each) => each.scrollTop)).toBe(0);
});

test('the picker completes a command, an option and a name from the bot', async () => {
  await box().pressSequentially('/ma');
  await box().press('Enter');
  await page.getByRole('option', { name: /^name/ }).click();
  await box().pressSequentially('isl');
  await page.getByRole('option', { name: 'island' }).click();
  expect(await box().inputValue()).toBe('/maze name:island ');
  await box().press('Enter');
  await shows(message(0), 'island');
});

test('a mistaken command gets a reason, and stays in the box', async () => {
  await send('/maze size:vast');
  await shows(page.locator('#notice'), 'takes one of: small');
  expect(await box().inputValue()).toBe('/maze size:vast');
});

test('an uploaded maze is won through the modal', async () => {
  await box().fill('/maze fi');
  const choosing = page.waitForEvent('filechooser');
  await page.getByRole('option', { name: /^file/ }).click();
  const file = { name: 'tiny.txt', mimeType: 'text/plain', buffer: Buffer.from(TINY_MAZE) };
  await (await choosing).setFiles(file);
  await button('Remove tiny.txt').waitFor();
  await button('Send').click();
  await shows(message(0), 'tiny.txt');

  await button('Type').click();
  await page.getByRole('dialog').getByLabel('Moves').fill('3r 2d r');
  // It would spoil the count of steps if it reached the board.
  await page.keyboard.press('ArrowRight');
  await button('Submit').click();
  await shows(message(0), 'You took 6 steps');
});

test('a private reply is hidden from another member', async () => {
  await send('/maze name:island private:true');
  await shows(message(0), 'Only you can see this');
  await switchTo('Member 2');
  expect(await page.getByRole('article').count()).toBe(0);
  await switchTo('Member 1');
  await shows(message(0), 'island');
  await switchTo('games');
  expect(await page.getByRole('article').count()).toBe(0);
});

test('a refusal links to the board, which only a moderator may quit for its starter', async () => {
  await send('/maze name:island');
  await shows(message(0), 'island');
  await switchTo('Member 2');
  await button('Quit').click();
  await message(1).getByRole('link').click();
  expect(await message(0).evaluate((each) => each === document.activeElement)).toBe(true);
  await switchTo('Moderator');
  await button('Quit').click();
  await shows(message(0), 'Sorry, you lost');
});

test('a posted maze is played from its Apps menu', async () => {
  await send(`Try this:\n\`\`\`\n${TINY_MAZE}\n\`\`\``);
  await button('Apps', message(0)).click();
  await button('Play this maze').click();
  await shows(message(1), 'Member 1 used Play this maze');
  await shows(message(1), '*   #');
});

test('a posted picture is solved from its Apps menu', async () => {
  const buffer = await pictureOf(mazeOfCode('small-brie'));
  await page.locator('#file').setInputFiles({ name: 'maze.png', mimeType: 'image/png', buffer });
  await send('Stuck!');
  await button('Apps', message(0)).click();
  await button('Solve this maze').click();
  await message(1).getByRole('img', { name: 'shortest route' }).waitFor();
});

test('Markdown is drawn, and HTML stays text', async () => {
  const html = '<img src=x><script>document.title = "ran"</script>';
  await send(`# Big\n**${html}** _slant_ \\*plain\\* a_b_c \`**code**\`\n- item\n-# small`);
  const content = message(0).locator('.content');
  await shows(content, `${html} slant *plain* a_b_c **code**`);
  const tags = await content.locator('*').evaluateAll((all) => all.map((each) => each.localName));
  expect(tags).toEqual(['h2', 'p', 'strong', 'em', 'code', 'ul', 'li', 'small']);
});

test('the welcome opens the journey, and a command in /help can be tapped', async () => {
  await button('/journey').click();
  await button('Map').click();
  await message(1).getByRole('combobox').selectOption('journey-1-3');
  await message(2).getByText('journey-1-3').waitFor();
  await page.getByRole('textbox').fill('/help');
  await button('Send').click();
  await button('/race', message(3)).click();
  expect(await page.getByRole('textbox').inputValue()).toBe('/race ');
});

test("a moderator names the daily's channel, and a member plays from the post there", async () => {
  await switchTo('Moderator');
  await send('/settings channel:#general');
  await shows(page.getByRole('main'), 'Channel for the daily: #general');
  await switchTo('Member 1');
  await shows(message(0), 'Nobody has finished yet.');
  await button('Play the daily').click();
  await shows(message(1), 'one attempt');
});
