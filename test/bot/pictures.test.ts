import { expect, test } from 'vitest';
import { makePlainText } from '../../src/engine/maze/plain-text.js';
import { shortestRoute } from '../../src/engine/maze/routes.js';
import { gridOf, labelsOf } from '../support/boards.js';
import { storeDailies } from '../support/daily.js';
import { blankPicture, mazeOfCode, pictureOf, redTilesOf } from '../support/pictures.js';
import { rowsOf } from '../support/scratch.js';
import { expectPrivate, startWorld } from '../support/world.js';

const CODE = 'wilson-19x15-brie';
const MAZE = mazeOfCode(CODE);
const ROUTE = shortestRoute(MAZE);
const SOLVE = 'Solve this maze';

async function post({ discord, other }, picture = pictureOf(MAZE)) {
  return discord.say(other.actor, '', [{ filename: 'secret-name.png', bytes: await picture }]);
}

const redOn = ({ attachments }) => redTilesOf(attachments[0].bytes, MAZE);

test('Solve this maze draws the route on a picture, whose buttons serve anyone after a restart', async () => {
  const world = await startWorld();
  const answer = await world.starter.useApp(SOLVE, await post(world));
  expect([answer.isPrivate, labelsOf(answer)]).toEqual([
    false,
    ['Watch the rat', 'Play this maze'],
  ]);
  expect(await redOn(answer)).toEqual(ROUTE.slice(1).sort((a, b) => a - b));

  await world.startBot();
  const game = await world.other.open(answer, 'Play this maze');
  expect(gridOf(game)).toEqual(
    gridOf(await world.moderator.command('maze', { name: CODE, private: true })),
  );
  expect((await world.other.open(answer, 'Watch the rat')).content).toContain('right-hand');
});

test('a drawn route makes the win that follows a helped one', async () => {
  const world = await startWorld();
  const answer = await world.starter.useApp(SOLVE, await post(world));
  const game = await world.other.open(answer, 'Play this maze');
  const letters = { 1: 'r', [-1]: 'l', [MAZE.width]: 'd', [-MAZE.width]: 'u' };
  await world.other.type(
    game,
    ROUTE.slice(1)
      .map((tile, at) => letters[tile - ROUTE[at]])
      .join(''),
  );
  await expect.poll(() => game.content).toMatch(/help/i);
});

test("a picture of another's game in play is solved only in private, and never in fog", async () => {
  const world = await startWorld();
  const posted = await post(world);
  const game = await world.other.command('maze', { name: CODE });
  const denial = await world.starter.useApp(SOLVE, posted);
  expect([denial.isPrivate, denial.attachments]).toEqual([true, []]);
  const answer = await world.starter.open(denial, 'Watch in private');
  expect([answer.isPrivate, (await redOn(answer)).length]).toEqual([true, ROUTE.length - 1]);

  await world.other.press(game, 'Quit');
  await world.other.command('maze', { name: CODE, fog: true });
  const inFog = await world.starter.useApp(SOLVE, posted);
  expect([inFog.isPrivate, inFog.attachments, labelsOf(inFog)]).toEqual([true, [], []]);
});

test('Solve this maze on text starts a run', async () => {
  const { discord, starter } = await startWorld();
  const posted = discord.say(starter.actor, `\`\`\`\n${makePlainText(MAZE)}\n\`\`\``);
  expect((await starter.useApp(SOLVE, posted)).content).toContain('right-hand');
});

test('a picture as a file is guessed at, with no route shown, and Try another swaps its ends', async () => {
  const { starter } = await startWorld();
  const padded = Buffer.concat([await pictureOf(MAZE), Buffer.alloc(600_000)]);
  const offer = await starter.command('maze', { file: starter.upload(padded, 'mine.png') });
  expectPrivate(offer, 'as it was read');
  expect(await redOn(offer)).toEqual(MAZE.exits);
  await starter.press(offer, 'Try another');
  await expect.poll(() => redOn(offer)).toEqual([MAZE.start]);
  expect((await starter.open(offer, 'Use this')).content).toContain('mine.png');
});

test('unclear ends are asked about, and neither the picture nor its name is stored', async () => {
  const world = await startWorld();
  const posted = await post(world, pictureOf(MAZE, { walled: [MAZE.start] }));
  const offer = await world.starter.useApp(SOLVE, posted);
  expectPrivate(offer, 'these are a guess');
  const answer = await world.starter.open(offer, 'Use this');
  expect([answer.isPrivate, answer.attachments[0].filename]).toEqual([false, 'route.png']);
  const stored = ['guesses', 'runs', 'mazes'].map((table) =>
    rowsOf(world.settings.DATABASE_URL, table),
  );
  expect(JSON.stringify(await Promise.all(stored))).not.toMatch(/secret-name|PNG/);

  await world.startBot();
  await world.starter.press(offer, 'Try another');
  await expect.poll(() => offer.attachments[0].filename).toBe('preview.png');
});

test('a picture of something else is told what can be read', async () => {
  const world = await startWorld();
  const posted = await post(world, blankPicture(50, 50));
  expectPrivate(await world.starter.useApp('Play this maze', posted), 'square-grid maze');
});

test("a picture of today's daily is refused", async () => {
  const world = await storeDailies(await startWorld(), 1, { maze: MAZE, recipe: 'medium' });
  expectPrivate(await world.starter.useApp(SOLVE, await post(world)), "That is today's daily");
});
