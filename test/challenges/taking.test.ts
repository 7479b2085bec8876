import { expect, test } from 'vitest';
import { copyDatabase } from '../../src/storage/copy.js';
import { parseLocation } from '../../src/storage/location.js';
import { TABLES } from '../../src/storage/table-list.js';
import { labelsOf, stepsOf } from '../support/boards.js';
import { LANE, PUZZLE, setChallenge, tableOf, winTry, winUpload } from '../support/challenges.js';
import { newChannel } from '../support/person.js';
import { emptyDatabase, rowsOf } from '../support/scratch.js';
import { expectPrivate, MINUTE, sees, startWorld } from '../support/world.js';

test('a try is private, has no Hint, and leaves other games alone', async () => {
  const { starter, other } = await startWorld();
  const card = await setChallenge(starter);
  const games = [
    await other.command('maze', { name: 'maze' }),
    await other.command('maze', { name: 'maze', private: true }),
  ];
  const board = await other.open(card, 'Take it on');
  expectPrivate(board, 'To beat: **8 moves**');
  expect(labelsOf(board)).not.toContain('Hint');
  await sees(card, 'Tried: 1 · Won: 0');
  for (const game of games) await other.press(game, 'right');
  expect(games.map(stepsOf)).toEqual([1, 1]);
  expectPrivate(await other.useApp('Play this maze', card), 'That is a challenge');
});

test('a double tap on Take it on gives one board', async () => {
  const { starter, other } = await startWorld();
  const card = await setChallenge(starter);
  const board = await other.open(card, 'Take it on');
  const again = await other.press(card, 'Take it on');
  await other.press(board, 'right', 'right');
  expect([again.followUps, stepsOf(board)]).toEqual([[], 2]);
});

test('Take it on brings back the try in play, and after its end starts another', async () => {
  const { starter, other } = await startWorld();
  const card = await setChallenge(starter);
  const first = await other.open(card, 'Take it on');
  await other.press(first, 'right');
  const second = await other.open(card, 'Take it on');
  expect(stepsOf(second)).toBe(1);
  await sees(first, 'newer private message');
  await other.press(second, 'Quit', 'Yes, quit');
  const third = await other.open(card, 'Take it on');
  expect(stepsOf(third)).toBe(0);
  await other.type(third, 'rrrr');
  expect([labelsOf(second), labelsOf(third)]).toEqual([['Play again'], ['Play again']]);
  expect(stepsOf(await other.open(third, 'Play again'))).toBe(0);
  await sees(card, 'Tried: 1 · Won: 1');
});

test('the card has the best five by moves, then by who was first, and keeps its picture', async () => {
  const world = await startWorld();
  const card = await setChallenge(world.starter);
  const [picture] = card.attachments;
  const [a, b, c, d, e, f] = [...'abcdef'].map((nickname) => world.person({ nickname }));
  await sees(await winTry(a, card, 10), "doesn't beat it");
  await sees(await winTry(b, card, 8), 'you matched it');
  await sees(await winTry(c, card, 6), 'you beat it');
  await winTry(a, card, 6);
  await winTry(c, card, 6);
  await sees(await winTry(b, card, 12), 'Your best stands: 8 moves');
  for (const person of [d, e, f]) await winTry(person, card, person === f ? 4 : 10);
  await sees(card, 'Tried: 6 · Won: 6');
  expect(tableOf(card)).toEqual([
    '🥇 f · 4 moves',
    '🥈 c · 6 moves',
    '🥉 a · 6 moves',
    '4️⃣ b · 8 moves',
    '5️⃣ d · 10 moves',
  ]);
  expect(card.attachments).toEqual([picture]);
  await sees(await a.command('stats'), 'Set: 0 · Won: 1');
});

test('in a crowd everyone gets a board, and the card never goes back', async () => {
  const world = await startWorld();
  const card = await setChallenge(world.starter);
  world.trouble('callback', { delayInMs: 100 });
  const crowd = Array.from({ length: 8 }, () => world.person());
  const boards = await Promise.all(crowd.map((person) => winTry(person, card, 4)));
  await sees(card, 'Tried: 8 · Won: 8');
  for (const board of boards) await sees(board, 'you beat it');
  for (const count of [/Tried: (\d)/, /Won: (\d)/]) {
    const shown = world.versionsOf(card).map(({ content }) => count.exec(content)?.[1] ?? '0');
    expect(shown).toEqual(shown.toSorted());
  }
});

test('with no token left, a card on a copied database learns at its next press', async () => {
  const world = await startWorld();
  const { starter, other, moderator } = world;
  const card = await setChallenge(starter);
  const board = await other.open(card, 'Take it on');
  await other.press(board, 'right');
  const [from, to] = [world.settings.DATABASE_URL, await emptyDatabase()];
  expect(await copyDatabase(parseLocation(from), parseLocation(to), () => {})).toBeUndefined();
  world.settings.DATABASE_URL = to;
  world.now += 20 * MINUTE;
  await world.startBot();
  await other.type(board, 'rrr');
  expect(card.content).toContain('Won: 0');
  await moderator.open(card, 'Take it on');
  await sees(card, `Tried: 2 · Won: 1\n🥇 ${other.name} · 4 moves`);
  expect(card.attachments).toHaveLength(1);
});

test.each([
  ['a server', {}],
  ['a group DM', { guildId: undefined, isGroup: true }],
])('names are plain text in %s', async (_, traits) => {
  const world = await startWorld();
  const channel = newChannel(traits);
  const [setter, taker] = [world.person({ channel }), world.person({ channel })];
  setter.actor.user.name = '**@everyone';
  const card = await setChallenge(setter);
  await winTry(taker, card, 4);
  await sees(card, `🥇 ${taker.name} ·`);
  expect(card.content).toContain('**\\*\\*\\@everyone**');
});

test('in fog no picture, code or board gives the maze away', async () => {
  const { starter, other } = await startWorld();
  const text = '#######\nS   E##\n#### ##\n#     #\n#######';
  const card = await setChallenge(starter, { text, fog: true, private: true });
  expect([card.attachments, card.content.includes('```')]).toEqual([[], false]);
  const quit = await other.open(card, 'Take it on');
  await other.press(quit, 'Quit', 'Yes, quit');
  const won = await winTry(other, card, 4);
  for (const board of [quit, won]) {
    expect([labelsOf(board), board.content.includes('~')]).toEqual([['Play again'], true]);
  }
  // The setter's own win lifted the fog.
  await sees(await winTry(starter, card, 4), "doesn't count");
  await sees(card, 'Tried: 2 · Won: 1');
});

test('a solution seen elsewhere voids a win, and the board says so from the start', async () => {
  const world = await startWorld();
  const { starter, other, moderator } = world;
  const card = await setChallenge(starter, { text: LANE });
  const watch = async (person) =>
    sees(
      await person.command('solve', { file: person.upload(LANE), private: true }),
      'reached the exit',
    );
  const before = await moderator.open(card, 'Take it on');
  await watch(moderator);
  await moderator.type(before, 'rrrr');
  await sees(before, "The rat helped. So it doesn't count");

  await watch(other);
  world.now += 11 * MINUTE;
  const after = await other.open(card, 'Take it on');
  expect(after.content).toContain("won't count");
  await other.type(after, 'rrrr');
  await sees(after, "doesn't count");
  await sees(card, /Tried: 2 · Won: 0$/);
  await sees(await other.command('stats'), 'Win a maze');
});

test('the rat is kept out of the channel while a challenge is being tried', async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const won = await winUpload(starter, { text: LANE });
  const card = await starter.open(won, 'Challenge');
  const board = await other.open(card, 'Take it on');
  const offer = await starter.open(won, 'Watch the rat');
  expectPrivate(offer, 'spoil a challenge');
  await sees(await starter.open(offer, 'Watch in private'), 'reached the exit');
  await other.type(board, 'rrrr');
  await sees(board, 'you beat it');
  world.now += 10 * MINUTE;
  expect((await starter.open(won, 'Watch the rat')).isPrivate).toBe(false);
});

test('a member whom the server has removed has no place until they are restored', async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const manager = world.person({ managesServer: true });
  const card = await setChallenge(starter);
  await manager.command('settings', { remove: other.id });
  await sees(await winTry(other, card, 4), "won't count in this server");
  await winTry(manager, card, 6);
  await sees(card, `🥇 ${manager.name}`);
  await manager.command('settings', { restore: other.id });
  await manager.open(card, 'Take it on');
  await sees(card, `🥇 ${other.name}`);
});

test('/forget takes a taker and the setter off the card, and leaves it playable', async () => {
  const world = await startWorld();
  const { starter, other, moderator } = world;
  const card = await setChallenge(starter, { text: PUZZLE, private: true });
  await winTry(other, card, 4);
  await winTry(moderator, card, 6);
  await other.forget();
  await sees(card, `Tried: 1 · Won: 1\n🥇 ${moderator.name}`);
  expectPrivate(await starter.forget(), 'The walls of a maze that you shared stay');
  await sees(card, '**A challenge**');

  const rows = await Promise.all(
    TABLES.map(({ name }) => rowsOf(world.settings.DATABASE_URL, name)),
  );
  for (const trace of [starter.id, starter.name, other.id, other.name, 'mine']) {
    expect(JSON.stringify([rows, card.content])).not.toContain(trace);
  }
  await winTry(other, card, 4);
  await sees(card, 'Tried: 2 · Won: 2');
  expect(card.attachments).toHaveLength(1);
});
