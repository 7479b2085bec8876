import { afterAll, afterEach, beforeAll, beforeEach, expect, test, vi } from 'vitest';
import { launchBrowser } from '../../sandbox/browser.js';
import { actorOf, CAST } from '../../sandbox/demo/cast.js';
import { serveDemo } from '../../sandbox/demo/server.js';
import { LoopbackDiscord } from '../../sandbox/discord/loopback.js';
import { EPHEMERAL } from '../../sandbox/discord/world.js';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { newGame } from '../../src/engine/game/game.js';
import { gameScene } from '../../src/engine/game/game-scene.js';
import { LOOKS } from '../../src/looks/index.js';
import { english } from '../../src/words/languages.js';

// The page by itself: here the test answers in the bot's place.

const PATIENCE = { timeout: 20_000 };
const UPDATE = 7;
const ARROWS = [
  {
    type: 1,
    components: ['⬆️', '⬇️', '⬅️', '➡️'].map((name) => ({
      type: 2,
      style: 1,
      custom_id: name,
      emoji: { name },
    })),
  },
];
const [me, other] = CAST.members.map(({ id }) =>
  actorOf(new URLSearchParams({ member: id, channel: CAST.channels[0].id })),
);
const scene = gameScene(newGame(generate(parseCode('cat-hard-brie'))));

let browser;
let discord;
let demo;
let page;

beforeAll(async () => {
  browser = await launchBrowser();
});

afterAll(() => browser?.close());

beforeEach(async () => {
  discord = await LoopbackDiscord.start();
  const description_localizations = { ja: '迷路で遊ぶ' };
  discord.application.replaceCommands([
    { type: 1, name: 'maze', description: 'Play', description_localizations },
  ]);
  demo = await serveDemo(discord, 0);
  page = await browser.newPage({ viewport: { width: 360, height: 640 } });
  page.setDefaultTimeout(PATIENCE.timeout);
  await page.goto(demo.url);
  await loaded();
});

afterEach(async () => {
  await page.close();
  await demo.close();
  await discord.close();
});

const loaded = () => page.locator('[aria-busy=false]').waitFor({ state: 'attached' });
const button = (name, within = page) => within.getByRole('button', { name, exact: true });
const message = (text) => page.getByRole('article').filter({ hasText: text });

function post(actor, data, files = []) {
  const interaction = discord.command(actor, 'maze');
  interaction.callBack({ type: 4, data }, files);
  return interaction;
}

async function answerNext(answer) {
  const unanswered = () => [...discord.interactions.values()].find((each) => !each.answer);
  const interaction = await vi.waitUntil(unanswered, PATIENCE);
  interaction.callBack(answer, []);
  return interaction;
}

test('a reload keeps the member, the channel and the language', async () => {
  for (const name of ['Member 2', 'games', 'Language: English', '日本語'])
    await button(name).click();
  await page.reload();
  await loaded();
  expect(await page.locator('[aria-pressed=true]').allInnerTexts()).toEqual(['games', 'Member 2']);
  await page.getByRole('textbox').fill('/ma');
  await page.getByRole('option', { name: '迷路で遊ぶ' }).waitFor();
});

test("the arrow keys work the visitor's board, and another's only once they press it", async () => {
  const mine = post(me, { content: 'mine', components: ARROWS }).original;
  const theirs = post(other, { content: 'theirs', components: ARROWS }).original;
  await message('theirs').waitFor();
  await page.keyboard.press('ArrowUp');
  const winning = await answerNext({ type: UPDATE, data: { content: 'won', components: [] } });
  expect(winning.cause.message).toBe(mine);
  await message('won').waitFor();

  await page.keyboard.press('ArrowUp');
  const press = vi.spyOn(discord, 'press');
  await button('⬅️', message('theirs')).click();
  await answerNext({ type: 6 });
  await page.keyboard.press('ArrowDown');
  await answerNext({ type: 6 });
  expect(press.mock.calls.map(([, board, id]) => [board, id])).toEqual([
    [theirs, '⬅️'],
    [theirs, '⬇️'],
  ]);
});

test('"not answering" goes when the fault does', async () => {
  await page.route('**/actions?*', (route) => route.abort());
  await button('/maze').click();
  const warning = page.getByText('The demo is not answering');
  await warning.waitFor();
  await warning.waitFor({ state: 'hidden' });
  post(other, { content: 'back' });
  expect(await message('back').innerText()).toContain('Member 2');
});

test('an emoji board is a square grid that fits a phone', async () => {
  post(me, { content: LOOKS.emoji(scene, english).grid });
  await message('🐀').waitFor();
  const boxes = await page
    .locator('.emoji')
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect()));
  const [{ x: left, y: top }] = boxes;
  const places = boxes.map(({ x, y }) =>
    Math.round(((y - top) / 22) * scene.width + (x - left) / 22),
  );
  expect(places).toEqual([...Array(scene.width * scene.height).keys()]);
});

test('a picture has its room before it loads, and keeps it when it is replaced', async () => {
  const { name, bytes } = LOOKS.picture(scene, english).picture;
  const files = [{ filename: name, bytes }];
  await page.route('**/attachments/**', () => {}, { times: 1 });
  const board = post(me, { content: 'first', components: ARROWS }, files).original;
  const picture = message('Maze Rat').getByRole('img');
  const { width, height } = await picture.boundingBox();
  expect(height).toBeGreaterThan(250);

  discord.messages.edit(board, { body: { content: 'second', attachments: [] }, files });
  await message('second').waitFor();
  await expect
    .poll(() => picture.evaluate((image) => image.naturalWidth), PATIENCE)
    .toBeGreaterThan(0);
  expect(await picture.boundingBox()).toMatchObject({ width, height });
});

test('a form shows its text, and submits what it was filled with', async () => {
  await button('/maze').click();
  const input = { type: 4, custom_id: 'moves', style: 1, value: 'r4 x' };
  const components = [
    { type: 10, content: '**Ahead**\n```\n#*#\n```' },
    { type: 18, label: 'Moves', component: input },
  ];
  await answerNext({ type: 9, data: { custom_id: 'form', title: 'Type', components } });
  expect(await page.getByRole('dialog').locator('strong, pre').first().innerText()).toBe('Ahead');
  expect(await page.getByRole('dialog').locator('pre').innerText()).toBe('#*#');
  const submit = vi.spyOn(discord, 'submit');
  await button('Submit').click();
  await answerNext({ type: 5 });
  expect(submit.mock.calls[0][1]).toEqual(['r4 x']);
});

test('a private follow-up is edited in place, and its link leads to a message', async () => {
  const lobby = post(me, { content: 'lobby' });
  const waiting = lobby.followUp({ body: { content: 'waiting', flags: EPHEMERAL }, files: [] });
  await message('waiting').waitFor();
  const link = `https://discord.com/channels/${me.channel.guildId}/${me.channel.id}/${lobby.original.id}`;
  discord.messages.edit(waiting, { body: { content: `Go! [Standings](${link})` }, files: [] });
  await message('Only you can see this').getByRole('link', { name: 'Standings' }).click();
  expect(await message('lobby').evaluate((each) => each === document.activeElement)).toBe(true);
  expect(await page.getByRole('article').count()).toBe(2);
});

test('a menu sends the chosen value, and gives way to buttons', async () => {
  const options = [
    { label: 'The pantry', value: 'one', emoji: { name: '🧀' }, default: true },
    { label: 'The cellar', value: 'two', description: 'A long line about the second world of all' },
  ];
  const menu = { type: 3, custom_id: 'world', placeholder: 'Choose a world', options };
  post(me, { content: 'Worlds', components: [...ARROWS, { type: 1, components: [menu] }] });
  const select = page.getByRole('combobox', { name: 'Choose a world' });
  expect(await select.inputValue()).toBe('one');
  const sent = vi.spyOn(discord.gateway, 'dispatch');
  await select.selectOption('two');
  await answerNext({ type: UPDATE, data: { components: ARROWS } });
  expect(sent.mock.calls[0][1].data).toEqual({
    component_type: 3,
    custom_id: 'world',
    values: ['two'],
  });
  await select.waitFor({ state: 'detached' });
});
