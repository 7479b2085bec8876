import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BRUSHES } from '../../src/engine/drafts/brushes.js';
import { draftScene } from '../../src/engine/drafts/draft-scene.js';
import { makePlanText, place, room } from '../../src/engine/drafts/plans.js';
import { Problem } from '../../src/engine/phrase.js';
import { marksOfBoards } from '../../src/looks/drafts/marks.js';
import { LOOKS } from '../../src/looks/index.js';
import { readPlan } from '../../src/reading/drafts/read-plan.js';
import { english, LANGUAGES, sayIn } from '../../src/words/languages.js';

function read(text, underCursor = 'floor') {
  const plan = readPlan(text, marksOfBoards(underCursor));
  if (plan instanceof Problem) return english(plan);
  return makePlanText(plan).replaceAll(' ', '.').replaceAll('\n', '/');
}

test.for([
  ['#S.E#', '#S.E#'],
  ['\ufeff\r\n####\r\n#SE#\r\n\r\n', '####/#SE#'],
  ['```\n#S E\n#  \n```', '#S.E/#...'],
  ['look:\n```txt\nS\n  E\n```\nwell?', 'S../..E'],
  ['#S..# \n#..E#', '#S..#/#..E#'],
  ['S.. \n..E ', 'S../..E'],
  ['#S  # \n#  E# ', '#S..#/#..E#'],
  ['####\n#S ###\n#   E#\n#####', '####../#S.###/#...E#/#####.'],
  ['s…KdXOce', 'S...kDxoCE'],
  ['＃Ｓ．１　１Ｅ', '#S.1.1E'],
  ['🟫🐀⬛️1️⃣1⃣🧊🔒🟪', '#S.11=E#'],
  ['🟪 🚩 📦 \n🟪 💀 🏁 ', '#S$/#xE'],
  ['🟪S⬛︎C\n🟪🧀😼🏁', '#S.C/#oCE'],
])('%j is read', ([text, rows]) => {
  expect(read(text)).toBe(rows);
});

test.for([
  [' \n ', 'no tiles'],
  ['S.E\n.🐶.', '`🐶` in row 2'],
  ['#####\n#S.E#\n#..#\n#####', 'Row 3 is 4 long, not 5'],
  ['#####\n#S E#\n#  #\n#####', 'Row 3 is 4 long, not 5'],
  ['#####\n#S  E#\n#   #\n#####', 'Row 2 is 6 long, not 5'],
  ['🟪🟪🟪\n🚩🏁\n🟪🟪🟪', 'Row 2 is 2 long, not 3'],
  ['SSE', 'Start: a puzzle has at most 1'],
  ['S111E', 'Hole 1: a puzzle has at most 2'],
  ['.'.repeat(29), 'at most 28'],
])('%j has a slip', ([text, slip]) => {
  expect(read(text)).toContain(slip);
});

test('any draft reads back from its board, in letters or in emoji', () => {
  const stroke = fc.tuple(fc.nat(48), fc.constantFrom(...BRUSHES));
  const paint = (plan, [tile, brush]) => {
    const placed = place(plan, tile, brush);
    return placed instanceof Problem ? plan : placed;
  };
  fc.assert(
    fc.property(fc.array(stroke, { maxLength: 40, size: 'max' }), (strokes) => {
      const plan = [...strokes, [24, 'ice']].reduce(paint, room());
      for (const look of [LOOKS.text, LOOKS.emoji]) {
        const { grid } = look(draftScene(plan, 24), english);
        expect(readPlan(grid, marksOfBoards('ice'))).toEqual(plan);
      }
    }),
    { seed: 1, numRuns: 50 },
  );
});

test.for(LANGUAGES)('in %s, the fullest draft in words leaves room in its message', (language) => {
  const pieces = [...`CCC$$$$$$k1122SE${'ox=D'.repeat(10)}${'=D'.repeat(20)}`];
  const glyphs = Array.from({ length: 28 * 25 }, (_, tile) => pieces[(699 - tile) / 2] ?? ' ');
  const scene = draftScene({ width: 28, height: 25, glyphs }, 350);
  expect(LOOKS.words(scene, sayIn(language)).grid.length).toBeLessThan(1800);
});
