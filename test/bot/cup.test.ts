import { expect, test } from 'vitest';
import { variedCourses } from '../../src/domain/races/cup.js';
import { parseRecipe } from '../../src/engine/codes/code.js';
import { copyDatabase } from '../../src/storage/copy.js';
import { parseLocation } from '../../src/storage/location.js';
import { buttonId, labelsOf } from '../support/boards.js';
import {
  countDown,
  followUpOf,
  LANE,
  offers,
  openRace,
  pressAsItWas,
  pressesFor,
  secretOf,
  start,
  tableOf,
  WIN,
} from '../support/races.js';
import { emptyDatabase, rowsOf } from '../support/scratch.js';
import { expectPrivate, MINUTE, sees, startWorld } from '../support/world.js';

const filesOf = ({ attachments }) => attachments.map(({ filename }) => filename);

/** A cup whose first round is along the lane, and has been won by the host from one other. */
async function afterOneRound(options = {}) {
  const world = await startWorld();
  const { starter, other } = world;
  const wish = { file: starter.upload(LANE), rounds: 3, rat: 'none', ...options };
  const [podium, first] = await openRace(world, wish);
  const second = await other.open(podium, 'Join');
  await start(world, podium, first, second);
  await starter.press(first, ...WIN);
  await other.press(second, ...WIN);
  await offers(podium, 'Next round');
  return { world, starter, other, podium, first, second };
}

/** Gives the round's public board, and the presses that win it. */
async function nextRound(world, podium, ...boards) {
  await offers(podium, 'Next round');
  const standings = await world.starter.open(podium, 'Next round');
  await countDown(world, ...boards);
  return [standings, pressesFor(await secretOf(world, standings))];
}

const publicMessagesOf = ({ discord, channel }) =>
  discord.messages.in(channel).filter((each) => !each.isPrivate);

test('rounds go from a small maze through fog to puzzles', () => {
  const named = (rounds, fog?) =>
    variedCourses(rounds, fog).map((each) => each.recipe + (each.fog ? ' in fog' : ''));
  expect(named(5)).toEqual(['small', 'medium', 'small in fog', 'mix-easy', 'mix-medium']);
  expect(named(3, true)).toEqual(['small in fog', 'small in fog', 'mix-easy']);
  for (let rounds = 2; rounds <= 10; rounds++) {
    const courses = variedCourses(rounds);
    expect(new Set(named(rounds)).size).toBe(rounds);
    expect(courses.filter(({ recipe }) => !parseRecipe(recipe))).toEqual([]);
    expect(named(rounds).join()).toMatch(rounds > 2 ? /^small,.*fog.*mix-\w+$/ : /^small,mix/);
  }
});

test('a cup runs on the same boards to a champion, and a rematch is another cup', async () => {
  const { world, starter, other, podium, first, second } = await afterOneRound({
    rounds: 2,
    rat: 'keen',
  });
  expect(podium.content).toContain(`🥇 ${starter.name} · 0:00.0 · +10\n🥈 ${other.name}`);
  expect(tableOf(podium)).toEqual([`#1 ${starter.name} 10`, `#2 ${other.name} 8`]);
  await sees(second, 'Your place in the cup so far: 2 · Points: 8');
  expectPrivate(await other.open(podium, 'Next round'), 'Any racer may start it');
  expectPrivate(await other.command('race', { size: 'small' }), 'has a race already');

  const [last, presses] = await nextRound(world, podium, first, second);
  expect(first.content).toContain('**Round 2 of 2** · 0 steps');
  expect(last.content).toContain('Cup, round 2 of 2: A small maze');
  await other.press(second, ...presses);
  world.now += 59_000;
  await starter.press(first, ...presses);
  await sees(last, `The champion is **${other.name}**!`);
  expect(tableOf(last)).toEqual([
    `#1 ${other.name} 18`,
    `#2 ${starter.name} 16`,
    '#3 🐀 The rat 8',
  ]);
  await expect.poll(() => filesOf(last)).toEqual(['podium.png', 'race.gif']);
  expect(last.attachments[0].description).toContain(`${other.name} in place 1 with 18 points`);
  await expect
    .poll(() => [labelsOf(podium), filesOf(podium)])
    .toEqual([['My board'], ['race.gif']]);
  await sees(first, 'The cup is over. Your place: 2');
  await expect.poll(() => publicMessagesOf(world)).toHaveLength(2);
  expect((await other.command('stats')).content).toContain('Won: 1\nCups: 1 · Won: 1');
  expect((await starter.command('stats')).content).toContain('Cups: 1 · Won: 0');

  expect((await other.open(last, 'Rematch')).content).toContain('Cup, round 1 of 2');
});

test('a latecomer joins at zero, and a round waits for nobody who sat out or left', async () => {
  const { world, starter, other, podium, first, second } = await afterOneRound({ rounds: 4 });
  const late = world.person();
  const third = await late.open(podium, 'Join');
  expectPrivate(third, /^[^#]*\n-# The next round will appear here/s);
  await sees(podium, `#3 ${late.name} · **0**`);
  await other.press(podium, 'Leave');
  await sees(second, 'You have left');

  const [two, winsTwo] = await nextRound(world, podium, first, third);
  await starter.press(first, ...winsTwo);
  expect(first.content).toContain('so far');
  world.now += MINUTE;
  await sees(two, `${late.name} · did not finish`);

  const [three, winsThree] = await nextRound(world, two, first, third);
  expect(world.versionsOf(three)[0].content).toContain(`${late.name} 💤`);
  await starter.press(first, ...winsThree);
  await sees(three, 'The round is over');
  expect(tableOf(three)).toEqual([
    `#1 ${starter.name} 30`,
    `#2 ${other.name} 8`,
    `#3 ${late.name} 0`,
  ]);

  const back = await other.open(three, 'Join');
  const [four, winsFour] = await nextRound(world, three, first, third, back);
  await late.press(third, winsFour[0]);
  await starter.press(first, ...winsFour);
  await other.press(back, ...winsFour);
  await late.press(third, ...winsFour.slice(1));
  await sees(four, 'The champion is');
  expect(tableOf(four)).toEqual([
    `#1 ${starter.name} 40`,
    `#2 ${other.name} 16`,
    `#3 ${late.name} 6`,
  ]);
});

test('Next round opens one round however many tap, and a late Join goes to it', async () => {
  const { world, starter, other, podium } = await afterOneRound();
  const [next, join] = ['Next round', 'Join'].map((label) => buttonId(podium, label));
  world.now += MINUTE;
  await Promise.all(
    [starter, other, starter].map((each) => pressAsItWas(world, each, podium, next)),
  );
  await expect.poll(() => labelsOf(podium)).toEqual(['My board']);
  expectPrivate(await world.moderator.openById(podium, join), 'round 2 of 3');
  await expect.poll(() => publicMessagesOf(world)).toHaveLength(2);
});

test('a cup outlives a restart, and then a board is one tap', async () => {
  const { world, starter, other, podium, second } = await afterOneRound();
  await world.startBot();
  const press = await starter.press(podium, 'Next round');
  const [standings, own] = [await followUpOf(press), await followUpOf(press, 1)];
  expectPrivate(own, 'round 2 of 3');
  expect(second.content).toContain('round 1 of 3');
  await other.press(second, 'Refresh');
  await countDown(world, second);
  await other.press(second, ...pressesFor(await secretOf(world, standings)));
  expect(second.content).toMatch(/round 2 of 3.*in place 1 so far/s);
  expectPrivate(await other.open(standings, 'My board'), 'round 2 of 3');
});

test('a forgotten leader keeps their points, without their name', async () => {
  const { world, starter, other, podium, second } = await afterOneRound({ rounds: 2 });
  await starter.forget();
  const last = await other.open(podium, 'Next round');
  await countDown(world, second);
  await other.press(second, 'Quit', 'Yes, quit');
  await sees(last, 'The champion is ***Someone***!');
  expect(tableOf(last)).toEqual(['#1 *Someone* 10', `#2 ${other.name} 8`]);
  expect((await other.command('stats')).content).toContain('Cups: 1 · Won: 0');
});

test('a cup ends as it stands after ten idle minutes, or when its host ends it', async () => {
  const { world, starter, other, podium } = await afterOneRound();
  expectPrivate(await other.open(podium, 'End cup'), "someone else's race");
  await starter.press(podium, 'End cup');
  await expect.poll(() => filesOf(podium)).toContain('podium.png');
  await starter.press(podium, 'Reopen');
  await expect.poll(() => filesOf(podium)).toEqual(['race.gif']);

  const next = buttonId(podium, 'Next round');
  world.now += 10 * MINUTE - 1;
  expect((await starter.command('stats')).content).not.toContain('Cups');
  world.now += 1;
  await pressAsItWas(world, starter, podium, next);
  await sees(podium, `The champion is **${starter.name}**!`);
  expect(labelsOf(podium)).toEqual(['Rematch']);
  expect((await starter.command('stats')).content).toContain('Cups: 1 · Won: 1');
  expect((await other.command('race')).content).toContain('Race: A medium maze');
});

test.each([
  ['nobody moves in', []],
  ['is put off', ['Not yet']],
])(
  'a round that %s for ten minutes ends the cup, and the rat gains nothing',
  async (_, presses) => {
    const { world, starter, other, podium } = await afterOneRound({ rat: 'keen' });
    const round = await starter.open(podium, 'Next round');
    await starter.press(round, ...presses);
    world.now += 10 * MINUTE + 3000;
    await sees(round, /Nobody ran this round.*The champion is/s);
    expect(tableOf(round)).toEqual([`#1 ${starter.name} 10`, `#2 ${other.name} 8`]);
    await expect.poll(() => filesOf(round)).toEqual(['podium.png']);
  },
);

test('two copies of the bot open one next round', async () => {
  const { world, podium } = await afterOneRound();
  world.discord.gateway.servesEveryCopy = true;
  await world.addBot();
  const standings = await world.starter.open(podium, 'Next round');
  await secretOf(world, standings);
  await world.stopBot();
  expect(await rowsOf(world.settings.DATABASE_URL, 'racers')).toHaveLength(4);
  const messages = world.discord.messages.in(world.channel);
  expect(messages.filter((each) => !each.isPrivate)).toEqual([podium, standings]);
});

test('a cup goes on from a copy of its database', async () => {
  const { world, starter, other, podium } = await afterOneRound();
  await world.stopBot();
  const urls = [world.settings.DATABASE_URL, await emptyDatabase()];
  expect(await copyDatabase(...urls.map((url) => parseLocation(url)), () => {})).toBeUndefined();
  world.settings.DATABASE_URL = urls[1];
  await world.startBot();
  const round = await starter.open(podium, 'Next round');
  await starter.press(round, 'Not yet');
  await offers(round, 'End cup');
  await starter.press(round, 'End cup');
  await sees(round, 'The champion is');
  expect(tableOf(round)).toEqual([`#1 ${starter.name} 10`, `#2 ${other.name} 8`]);
});

test.each([
  ['in a DM', { guildId: undefined }, 'You'],
  ['where it is forced to be private', { forcesPrivate: true }, 'member1'],
])('a cup of one kind has fresh puzzles of that kind, %s too', async (_, traits, champion) => {
  const world = await startWorld();
  const { starter } = world;
  Object.assign(world.channel, traits);
  const [lobby, board] = await openRace(world, { kind: 'ice', rounds: 2 });
  const code = await secretOf(world, lobby);
  await start(world, lobby, board);
  await starter.press(board, ...pressesFor(code));
  const [last, presses] = await nextRound(world, lobby, board);
  const codes = new Set([code, await secretOf(world, last)]);
  expect([...codes].map((each) => each.slice(0, 9))).toEqual(['ice-easy-', 'ice-easy-']);
  await starter.press(board, ...presses);
  await expect
    .poll(() => last.attachments[0]?.description)
    .toContain(`${champion} in place 1 with 20`);
});
