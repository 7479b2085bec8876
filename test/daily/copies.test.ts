import { expect, test } from 'vitest';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { makePlainText, parsePlainText } from '../../src/engine/maze/plain-text.js';
import { isNearCopy } from '../../src/engine/puzzles/near-copy.js';
import { storeDailies } from '../support/daily.js';
import { DAY, expectPrivate, startWorld } from '../support/world.js';

const DAILY = generate(parseCode('cat-medium-brie'));
const ROWS = makePlainText(DAILY).trimEnd().split('\n');
const TEXT = ROWS.join('\n');

const mirrored = ROWS.map((row) => [...row].reverse().join('')).join('\n');
const turned = [...ROWS[0]].map((_, column) => ROWS.map((row) => row[column]).join('')).join('\n');
const padded = ROWS.map((row) => `# #${row}##`).join('\n');
const walledIn = TEXT.replace(/ (?=S)|(?<=S) /g, '#').replace(
  new RegExp(` (?=[^]{${ROWS[0].length}}S)|(?<=S[^]{${ROWS[0].length}}) `, 'g'),
  '#',
);
const moved = TEXT.replace('S', ' ')
  .replace('C', ' ')
  .replace(' ', 'S')
  .replace(/ (?=[^ ]*$)/, 'C');

test.each(Object.entries({ mirrored, turned, padded, moved, changed: TEXT.replace(' ', '#') }))(
  'a puzzle that is %s is a near copy',
  (_, text) => {
    expect(isNearCopy(parsePlainText(text, { kind: 'cat' }), DAILY)).toBe(true);
  },
);

test('so is one with a pocket of floor sealed off', () => {
  const rows = [
    '#########',
    '#S # o  #',
    '#  # #  #',
    '#    #E #',
    '#### ####',
    '#    #  #',
    '#       #',
  ];
  const [original, sealed] = [rows, rows.with(4, '#########')].map((each) =>
    parsePlainText(each.join('\n'), { kind: 'cheese' }),
  );
  expect(isNearCopy(sealed, original)).toBe(true);
});

test('other puzzles and mazes, and an empty room, are not', () => {
  const others = [
    'cat-medium-edam',
    'cat-medium-feta',
    'cat-easy-brie',
    'ice-easy-brie',
    'large-brie',
  ];
  const room = parsePlainText(TEXT.replace(/(?<=.)[#C](?=.)/g, ' '));
  for (const maze of [room, ...others.map((code) => generate(parseCode(code)))]) {
    expect(isNearCopy(maze, DAILY)).toBe(false);
  }
});

test("today's daily is refused wherever a maze comes in, until it closes", async () => {
  const world = await storeDailies(await startWorld(), 1, { maze: DAILY, recipe: 'cat-medium' });
  const { starter } = world;
  const answers = [
    await starter.command('puzzle', { file: starter.upload(mirrored), kind: 'cat' }),
    await starter.command('maze', { file: starter.upload(ROWS.toReversed().join('\n')) }),
    await starter.command('solve', { file: starter.upload(padded) }),
    await starter.command('compare', { file: starter.upload(TEXT) }),
    await starter.command('race', { file: starter.upload(TEXT) }),
    await starter.command('puzzle', { file: starter.upload(walledIn) }),
    await starter.command('puzzle', { file: starter.upload(`Can I win?\n${walledIn}`) }),
    await starter.useApp(
      'Play this maze',
      world.discord.say(starter.actor, `\`\`\`\n${TEXT}\n\`\`\``),
    ),
    await starter.useApp('Play this maze', world.discord.say(starter.actor, TEXT)),
  ];
  for (const answer of answers) {
    expectPrivate(answer, "That is today's daily");
    expect(answer.content).not.toMatch(/par\b/i);
  }
  world.now += DAY;
  const board = await starter.command('puzzle', { file: starter.upload(TEXT), kind: 'cat' });
  expect(board.content).toMatch(/par \d+/);
  expectPrivate(
    await starter.command('puzzle', { file: starter.upload(walledIn) }),
    "can't be solved",
  );
});
