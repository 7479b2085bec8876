import { expect, test } from 'vitest';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { harder, MOST_TILES_CHANGED } from '../../src/engine/drafts/harder.js';
import { parsePlanText, planFrom } from '../../src/engine/drafts/plans.js';
import { quickVerdictOn, verdictOn } from '../../src/engine/drafts/verdict.js';
import { parsePlainText } from '../../src/engine/maze/plain-text.js';
import { seededRandom } from '../../src/engine/seeded-random.js';
import { labelsOf, stepsOf } from '../support/boards.js';
import { storeDailies } from '../support/daily.js';
import { INTRICATE, makeFrom, newsOf, ROOM, verdictOf, write } from '../support/drafts.js';
import { query, rowsOf } from '../support/scratch.js';
import { DAY, expectPrivate, sees, startWorld } from '../support/world.js';

test('each reason why a draft cannot be played is named, and so are idle parts', async () => {
  const { starter } = await startWorld();
  const board = await starter.command('make');
  for (const [text, verdict] of Object.entries({
    '..E': 'It has no start',
    'S..': 'It has no exit',
    'S#E': 'Exit walled off: no way out',
    'S.E#o': 'Cheese walled off: no way out',
    'S$.E': 'There is no way out',
    'S1.E': 'A hole has no twin',
    SDE: 'A door has no key',
    'k.S.DE': 'Par 7',
    'xS==E': "Par 1 · Trap doesn't matter",
    'SkDE#C': "Par 3 · Cat, Key and Door don't matter",
  })) {
    expect(verdictOf(await write(starter, board, text))).toBe(verdict);
  }
});

test('a long search follows in an edit, and never gives its par to a newer draft', async () => {
  const world = await startWorld();
  const { starter } = world;
  const board = await makeFrom(starter, INTRICATE);
  await starter.press(board, 'right');
  await sees(board, 'Par 17');
  expect(world.versionsOf(board).map(verdictOf)).toContain('Working out par…');
  await world.startBot();
  await starter.press(board, 'left');
  expect(verdictOf(board)).toContain('Par 17');

  // With more crates, the search is still going when the draft is taken back.
  await write(starter, board, INTRICATE.with(3, '#..$..$..o#'));
  await starter.press(board, 'Undo', 'Undo');
  await world.stopBot();
  expect(verdictOf(board)).toBe('Par 8');
  const [{ verdict }] = await rowsOf(world.settings.DATABASE_URL, 'drafts');
  expect(JSON.parse(verdict).par).toBe(8);
  const withoutCheese = world.versionsOf(board).filter(({ content }) => !content.includes('🧀'));
  expect(new Set(withoutCheese.map(verdictOf))).toEqual(new Set(['Par 8']));
});

test('a verdict that a restart cut short is asked for again, and Play it waits for it', async () => {
  const world = await startWorld();
  const board = await makeFrom(world.starter, INTRICATE);
  await world.stopBot();
  await query(world.settings.DATABASE_URL, (sql) =>
    sql.updateTable('drafts').set({ verdict: 'null' }).execute(),
  );
  await world.startBot();
  expectPrivate(await world.starter.open(board, 'Play it'), 'par 17');
  await sees(board, 'Par 17');
});

test('Harder raises par by a few tiles, and keeps the pieces', () => {
  const plan = planFrom(generate(parseCode('mix-easy-1')));
  const { par } = verdictOn(plan);
  const found = harder(plan, par, seededRandom('harder'));
  const piecesOf = ({ glyphs }) => glyphs.filter((glyph) => !'# ='.includes(glyph)).sort();
  expect(verdictOn(found).par).toBeGreaterThan(par);
  expect(verdictOn(found).idle).toEqual([]);
  expect(piecesOf(found)).toEqual(piecesOf(plan));
  const changed = found.glyphs.filter((glyph, tile) => glyph !== plan.glyphs[tile]);
  expect(changed.length).toBeLessThanOrEqual(MOST_TILES_CHANGED);
  expect(quickVerdictOn(parsePlanText(INTRICATE.join('\n').replaceAll('.', ' ')))).toBeNull();
});

test('Harder says when it finds nothing, and an unplayable draft has neither it nor a trial', async () => {
  const world = await startWorld();
  const { starter } = world;
  const board = await makeFrom(starter, ['####', '#SE#', '####']);
  await starter.press(board, 'Harder');
  await sees(board, 'nothing harder');
  await write(starter, board, 'S#E');
  for (const face of ['Harder', 'Play it']) {
    await starter.press(board, 'left', face);
    expect(newsOf(board)).toContain('needs a draft with a par');
  }
  expect(await rowsOf(world.settings.DATABASE_URL, 'games')).toEqual([]);
});

test.for([
  ['a mix', ['#########', '#S.o.E#C#', '#########'], { kind: 'mix' }],
  ['a plain maze', ROOM.with(3, '#.###.#'), undefined],
])('%s has no par, Harder or trial on the day that it is the daily', async ([, rows, puzzle]) => {
  const world = await startWorld();
  const { starter } = world;
  const board = await makeFrom(starter, rows);
  expect(verdictOf(board)).toContain('Par');
  world.now += DAY;
  const maze = parsePlainText(rows.join('\n').replaceAll('.', ' '), puzzle);
  await storeDailies(world, 1, { maze });
  for (const face of ['left', 'Harder', 'Play it']) {
    await starter.press(board, face);
    expect(verdictOf(board)).toContain("today's daily");
  }
  expect(await rowsOf(world.settings.DATABASE_URL, 'games')).toEqual([]);
  world.now += DAY;
  expect(verdictOf(await starter.command('make'))).toContain('Par');
});

test('a trial leaves the private game alone, and Edit leads back from it, in play or over', async () => {
  const world = await startWorld();
  const { starter } = world;
  const own = await starter.command('maze', { name: 'maze', private: true });
  const board = await makeFrom(starter, 'oS.E');
  const taps = [starter.tap(board, 'Play it'), starter.tap(board, 'Play it')];
  await Promise.all(taps.map(({ answered }) => answered));
  const trial = taps.map(({ original }) => original).find((message) => message !== board);
  expectPrivate(trial, /Your draft.*par 4/);
  await starter.press(trial, 'left');

  const editor = await starter.open(trial, 'Edit');
  expectPrivate(editor, 'Par 4');
  const resumed = await starter.open(editor, 'Play it');
  expect(stepsOf(resumed)).toBe(1);
  await starter.press(resumed, 'Quit');
  expect(labelsOf(resumed)).toContain('Edit');
  await starter.press(resumed, 'Keep playing', 'right', 'right', 'right');
  expect(resumed.content).toContain('⭐⭐⭐');
  expect(stepsOf(await starter.open(resumed, 'Play again'))).toBe(0);
  expectPrivate(await starter.open(resumed, 'Edit'), 'Par 4');

  await starter.press(own, 'right');
  expect(stepsOf(own)).toBe(1);
  expect(await rowsOf(world.settings.DATABASE_URL, 'games')).toHaveLength(3);
});

test('in the picture look the verdict is the line next to the picture', async () => {
  const { starter } = await startWorld();
  const board = await starter.command('make', { look: 'picture' });
  expect(board.content).toMatch(/\n\*\*Par 8\*\*$/);
});
