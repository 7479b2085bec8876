import { expect, test } from 'vitest';
import { gridOf, labelsOf, lookOf } from '../support/boards.js';
import { rowsOf } from '../support/scratch.js';
import { expectPrivate, MINUTE, sees, startWorld } from '../support/world.js';

const UNCLEAR = '1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1';
const legendOn = ({ content }) => /Next time, give the legend `(.*)`/.exec(content)[1];

test('an unclear file is refused with a picture of each guess, and its legend reads it', async () => {
  const { starter } = await startWorld();
  await starter.command('maze', { name: 'island' });
  const file = starter.upload(UNCLEAR);
  const offer = await starter.command('maze', { file });
  expectPrivate(offer, /mine\.txt.*isn't clear.*It might be this/s);
  expect(labelsOf(offer)).toEqual(['Use this', 'Try another']);
  expect((await starter.command('maze')).content).toContain('island');

  const legends = [];
  const pictures = new Set();
  while (!legends.includes(legendOn(offer))) {
    const legend = legendOn(offer);
    legends.push(legend);
    expect(offer.attachments).toHaveLength(1);
    pictures.add(String(offer.attachments[0].bytes));
    const taken = gridOf(await starter.open(offer, 'Use this'));
    expect(gridOf(await starter.command('maze', { file, legend }))).toEqual(taken);
    await starter.press(offer, 'Try another');
  }
  expect(legends[0]).toContain('wall=0');
  expect([2, 3]).toContain(legends.length);
  expect(pictures.size).toBe(legends.length);
});

test('Use this carries out the command as it was given', async () => {
  const { starter, other, discord } = await startWorld();
  const file = starter.upload(UNCLEAR);
  const use = async (person, command, options) =>
    person.open(await person.command(command, { file, ...options }), 'Use this');

  const game = await use(starter, 'maze', { fog: true, private: true, look: 'emoji' });
  expectPrivate(game, /mine\.txt.* in fog/);
  expect([lookOf(game), game.content.includes('shortest')]).toEqual(['emoji', false]);
  const run = await use(other, 'solve', { algorithm: 'bfs', speed: 'paused' });
  expect([run.isPrivate, run.content]).toEqual([false, expect.stringMatching(/bfs.*Paused/s)]);
  expect(gridOf(await use(other, 'compare')).join()).toContain('astar');
  expect((await use(other, 'puzzle', { kind: 'ice' })).content).toContain('On ice you slide');
  expectPrivate(await use(starter, 'maze'), 'would end a game in play');

  const posted = discord.say(starter.actor, `\`\`\`\n${UNCLEAR}\n\`\`\``);
  const board = await other.open(await other.useApp('Play this maze', posted), 'Use this');
  expect([board.isPrivate, board.content.includes('posted maze')]).toEqual([false, true]);
  const whispered = { ...posted, isPrivate: true };
  const own = await other.open(await other.useApp('Play this maze', whispered), 'Use this');
  expectPrivate(own, 'posted maze');
});

test("a guess is its owner's for 15 minutes and across a restart, unless they are forgotten", async () => {
  const world = await startWorld();
  const { starter, other } = world;
  const stored = () => rowsOf(world.settings.DATABASE_URL, 'guesses');
  const offer = await starter.command('maze', { file: starter.upload(UNCLEAR) });
  const erased = await other.command('maze', { file: other.upload(UNCLEAR) });
  await other.forget();
  expect(await stored()).toMatchObject([{ person_id: starter.id }]);
  for (const board of [erased, offer]) expectPrivate(await other.open(board, 'Use this'), 'erased');

  world.now += 15 * MINUTE - 1;
  await world.startBot();
  await sees(await starter.open(offer, 'Use this'), 'shortest route 6 steps');
  world.now += 1;
  expectPrivate(await starter.open(offer, 'Try another'), 'expired');
  await world.startBot();
  await expect.poll(stored).toEqual([]);
});

test('prose is refused with nothing to take', async () => {
  const { starter } = await startWorld();
  const file = starter.upload('Dear rat,\nplease find the maze enclosed.\nYours truly');
  const answer = await starter.command('maze', { file });
  expectPrivate(answer, 'mine.txt');
  expect([answer.components, answer.attachments]).toEqual([[], []]);
});
