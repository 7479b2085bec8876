import { expect, test } from 'vitest';
import { buttonId, labelsOf } from '../support/boards.js';
import { LANE, PUZZLE, setChallenge, winTry, winUpload } from '../support/challenges.js';
import { storeDailies, winDaily } from '../support/daily.js';
import { makeFrom } from '../support/drafts.js';
import { solve } from '../support/journey.js';
import { newChannel } from '../support/person.js';
import { rowsOf } from '../support/scratch.js';
import { DAY, expectPrivate, MINUTE, refusal, sees, startWorld } from '../support/world.js';

const cardsIn = ({ discord, channel }) =>
  discord.messages.in(channel).filter((each) => labelsOf(each).includes('Take it on'));

test('a private win posts one public card, however often it is tapped', async () => {
  const world = await startWorld();
  const { starter } = world;
  const board = await winUpload(starter, { private: true });
  const [card] = await Promise.all([
    starter.open(board, 'Challenge'),
    starter.press(board, 'Challenge'),
  ]);
  expect([card.isPrivate, card.attachments.length]).toEqual([false, 1]);
  expect(card.content).toBe(
    `⚔️ **${starter.name}** set a challenge\nTo beat: **8 moves**\nNobody has tried it yet.`,
  );
  world.now += 2 * MINUTE;
  expectPrivate(await starter.open(board, 'Challenge'), 'has its challenge already');
  expect(cardsIn(world)).toEqual([card]);
  await sees(await starter.command('stats'), 'Set: 1 · Won: 0');
});

test('any mover may set it, and nobody else, not even the starter', async () => {
  const { starter, other, moderator } = await startWorld();
  const board = await starter.command('maze', { file: starter.upload(LANE) });
  await other.press(board, 'right');
  await moderator.type(board, 'rrr');
  expectPrivate(await starter.open(board, 'Challenge'), 'Only someone who moved');
  const card = await other.open(board, 'Challenge');
  expect(card.content).toMatch(new RegExp(`${other.name}.*\\*\\*4 steps\\*\\*.*That is par`, 's'));
  expectPrivate(await moderator.open(board, 'Challenge'), 'already');
});

test('a maker must win their draft first, and then a second member can beat them', async () => {
  const { starter, other } = await startWorld();
  const editor = await makeFrom(starter, ['#######', '#S.o.E#', '#######']);
  const trial = await starter.open(editor, 'Play it');
  expect(labelsOf(trial)).not.toContain('Challenge');
  await starter.type(trial, 'rlrrrr');
  const card = await starter.open(trial, 'Challenge');
  await sees(await winTry(other, card, 4), 'you beat it');
  await sees(card, `To beat: **6 moves**\nTried: 1 · Won: 1\n🥇 ${other.name} · 4 moves`);
  expectPrivate(await starter.forget(), 'a maze that you shared stay');
});

test('a level can be a challenge, and the daily can’t', async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const level = await solve(starter, await starter.command('journey'));
  await sees(await starter.open(level, 'Challenge'), '1-1');

  const daily = await winDaily(world, other);
  expect(labelsOf(daily)).not.toContain('Challenge');
  const id = buttonId(daily, 'Share').replace('game:share', 'challenge:set');
  await world.discord.press(other.actor, daily, id).answered;
  expect(await rowsOf(world.settings.DATABASE_URL, 'challenges')).toHaveLength(1);
});

test('a maze that has become the daily is neither set nor taken on', async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const card = await setChallenge(starter, { text: PUZZLE });
  const board = await winUpload(other);
  await storeDailies(world, 1);
  expectPrivate(await other.open(board, 'Challenge'), 'daily');
  expectPrivate(await other.open(card, 'Take it on'), 'daily');
});

test('a person sets one a minute, through a restart and a /forget', async () => {
  const world = await startWorld();
  const { starter, other } = world;
  await setChallenge(starter);
  await world.startBot();
  world.now += MINUTE / 2;
  const time = `<t:${(world.now + MINUTE / 2) / 1000}:R>`;
  expectPrivate(await setChallenge(starter), time);
  await starter.forget();
  const board = await winUpload(starter);
  expectPrivate(await starter.open(board, 'Challenge'), time);
  await sees(await setChallenge(other), 'set a challenge');
  world.now += MINUTE / 2;
  await sees(await starter.open(board, 'Challenge'), 'set a challenge');
});

test('a helped setter is marked', async () => {
  const { starter } = await startWorld();
  const board = await starter.command('maze', { file: starter.upload(PUZZLE), private: true });
  await starter.press(board, 'Hint', 'Yes, hint');
  await starter.type(board, 'rrrr');
  await sees(await starter.open(board, 'Challenge'), '**4 moves** (💡 helped)');
});

test('where replies are forced to be private, it says so and sets nothing', async () => {
  const world = await startWorld();
  const person = world.starter.in(newChannel({ forcesPrivate: true }));
  const answer = await setChallenge(person);
  await sees(answer, 'None was set');
  expect([labelsOf(answer), answer.attachments]).toEqual([[], []]);
  await sees(await person.command('stats'), 'Win a maze');
  await sees(await setChallenge(world.starter), 'set a challenge');
});

test('where files are refused, the card draws the maze in text, and keeps it', async () => {
  const world = await startWorld();
  const person = world.starter.in(newChannel({ forbidsFiles: true }));
  const card = await setChallenge(person, { text: LANE });
  expect(card.content).toContain('*   E');
  await winTry(person, card, 4);
  await sees(card, /\* {3}E.*Won: 1/s);
});

test('a card that Discord refuses costs no turn', async () => {
  const world = await startWorld();
  const { starter } = world;
  const board = await winUpload(starter, { text: LANE, fog: true });
  world.trouble('callback', refusal(400, 200000));
  expect((await starter.open(board, 'Challenge')).isPrivate).toBe(true);
  await sees(await starter.open(board, 'Challenge'), 'set a challenge');
  await sees(await starter.command('stats'), 'Set: 1');
});

test('it lapses 30 days after its last try, and the counts stay', async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const card = await setChallenge(starter);
  world.now += 29 * DAY;
  const board = await other.open(card, 'Take it on');
  world.now += 29 * DAY;
  await other.press(board, 'right');
  world.now += 29 * DAY;
  await world.startBot();
  await other.type(board, 'rrr');
  await sees(board, 'you beat it');

  world.now += 30 * DAY + 1;
  expectPrivate(await starter.open(card, 'Take it on'), 'lapsed');
  await world.startBot();
  for (const table of ['challenges', 'takers', 'games', 'mazes']) {
    await expect.poll(() => rowsOf(world.settings.DATABASE_URL, table)).toEqual([]);
  }
  expectPrivate(await other.open(card, 'Take it on'), 'lapsed');
  await sees(await starter.command('stats'), 'Set: 1 · Won: 0');
  await sees(await other.command('stats'), 'Set: 0 · Won: 1');
});
