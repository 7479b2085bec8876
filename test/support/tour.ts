import { expect } from 'vitest';
import { snowflake } from '../../sandbox/discord/world.js';
import { HELP_PAGES } from '../../src/discord/views/help-view.js';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { parsePlainText } from '../../src/engine/maze/plain-text.js';
import { bestLine } from '../../src/engine/search.js';
import { storeDailies } from './daily.js';
import { ALL_PARTS } from './every-board.js';
import { lineOf, storeWins } from './journey.js';
import { newChannel, newMessageOf } from './person.js';

const LANE = '#####\nS   E\n#####';
/** For the challenge, whose maze the rat may not then solve in the channel. */
const OTHER_LANE = '######\nS   E#\n######';
/** No daily has more to say. */
const EVERY_PART = parsePlainText(ALL_PARTS, { kind: 'mix' });
const UNCLEAR = '1 0 0 0\n1 1 0 1\n0 1 0 0\n1 1 1 1';
/** As long as a name is ever shown, and in no language. */
const FILE_NAME = '0'.repeat(70);

/** Goes through the bot as two people of one locale. It finds buttons by their ids, not labels. */
export async function tour(world, locale) {
  const { discord } = world;
  const channel = newChannel({ guildId: snowflake() });
  const [one, two] = [true, false].map((managesServer) =>
    world.person({ locale, channel, managesServer }),
  );
  const idOf = (board, action) =>
    board.components
      .flatMap((row) => row.components)
      .find((each) => each.custom_id.split(':')[1] === action).custom_id;
  const tap = (person, board, action) => discord.press(person.actor, board, idOf(board, action));
  const open = (person, board, action) => newMessageOf(tap(person, board, action));
  const press = async (person, board, ...actions) => {
    for (const action of actions) await tap(person, board, action).answered;
  };
  const hasPicture = (board) => expect.poll(() => board.attachments.length).toBe(1);
  const file = (text) => one.upload(text, FILE_NAME);

  const huge = await one.command('maze', { size: 'huge', fog: true });
  await press(one, huge, 'up', 'look', 'right', 'look', 'left', 'look');
  await open(two, huge, 'quit');
  const form = tap(one, huge, 'type');
  await form.answered;
  await discord.submit(form, ['?']).answered;
  await press(one, await one.command('maze'), 'quit', 'unfog', 'lift-fog');
  const lane = await one.command('maze', { file: file(OTHER_LANE), solo: true });
  await open(two, lane, 'right');
  await press(one, lane, 'right', 'right', 'right', 'right');
  await open(two, lane, 'set');
  const card = await open(one, lane, 'set');
  const attempt = await open(two, card, 'take');
  await press(two, attempt, 'quit', 'right', 'right', 'right', 'right');

  const run = await one.command('solve', { name: 'huge-1', algorithm: 'bfs', speed: 'paused' });
  await press(one, run, 'junction', 'look', 'look', 'look', 'quit');
  await hasPicture(await one.command('solve', { file: file(LANE) }));
  await one.command('compare', { file: file(LANE) });

  const cat = await one.command('puzzle', { name: 'cat-easy-1' });
  await press(one, cat, 'hint', 'take-hint', ...bestLine(generate(parseCode('cat-easy-1'))));
  await two.command('maze', { name: '0' });
  await two.command('maze', { file: file('') });
  await press(two, await two.command('maze', { file: file(UNCLEAR) }), 'show');

  const draft = await one.command('make', { name: 'cat-easy-1' });
  await press(one, draft, 'line', 'left', 'look', 'undo', 'look', 'end-line', 'new', 'redo');
  const text = tap(one, draft, 'text');
  await text.answered;
  await discord.submit(text, ['?']).answered;
  await press(one, draft, 'text');
  const trial = await open(one, draft, 'play');
  await press(one, trial, 'quit');
  await open(one, trial, 'edit');

  const race = discord.command(two.actor, 'race', { file: file(LANE) });
  await expect.poll(() => race.followUps.length).toBe(1);
  await open(one, race.original, 'start');
  await press(two, race.original, 'start');

  await storeWins(world, one, 99);
  const level = await one.command('journey');
  await open(one, level, 'skip');
  const map = await open(one, level, 'map');
  await press(one, level, 'quit', 'resume', ...lineOf(level));
  await open(one, level, 'share');
  await discord.press(one.actor, map, idOf(map, 'world'), '1').answered;
  await open(two, await open(two, await two.command('journey'), 'skip'), 'map');

  await storeDailies(world, 2, { maze: EVERY_PART, daysBack: 1 });
  const daily = await two.command('daily');
  await press(two, daily, 'quit', 'give-up');
  for (const action of ['share', 'yesterday']) await open(two, daily, action);
  for (const period of ['today', 'yesterday', 'week', 'last-month', 'all'])
    await two.command('leaderboard', { period });
  for (const name of ['stats', 'settings']) await one.command(name);
  await press(two, await two.command('help'), ...HELP_PAGES);
  await press(one, await one.command('forget'), 'erase');
  return {
    two,
    racerBoard: race.followUps[0],
    lobby: race.original,
    press,
    form: form.answer.data,
  };
}
