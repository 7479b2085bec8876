import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { decodePDFRawStream, PDFDocument } from 'pdf-lib';
import { beforeEach, expect, test, vi } from 'vitest';
import { generate } from '../../src/cli/generate.js';
import { generate as mazeOf, parseCode } from '../../src/engine/codes/code.js';
import { makePlainText } from '../../src/engine/maze/plain-text.js';
import { shortestSteps } from '../../src/engine/maze/routes.js';
import { drawingOf } from '../../src/looks/paper/maze-drawing.js';
import { scratchFolder } from '../support/scratch.js';

let folder;
const at = (name) => join(folder, name);
beforeEach(() => {
  folder = scratchFolder();
});

async function run(text, flags) {
  const [out, err] = ['log', 'error'].map((to) => vi.spyOn(console, to).mockReturnValue());
  const refusal = await generate(text, flags);
  const [stdout, stderr] = [out, err].map((spy) => spy.mock.calls.join('\n'));
  vi.restoreAllMocks();
  return { refusal: refusal?.sentence, stdout, stderr };
}

/** Each page's words, and the operators of each of its drawings. */
async function pagesOf(path) {
  const document = await PDFDocument.load(new Uint8Array(readFileSync(path)));
  return document.getPages().map(({ node }) => {
    const streams = node
      .Contents()
      .asArray()
      .map((ref) => String(Buffer.from(decodePDFRawStream(document.context.lookup(ref)).decode())));
    const shown = [...streams.join().matchAll(/<(\w*)> Tj/g)];
    return {
      words: shown.map(([, hex]) => String(Buffer.from(hex, 'hex'))),
      drawings: streams.filter((stream) => stream.includes(' l ')),
    };
  });
}

test('a bare recipe invents one maze, for the text and every picture', async () => {
  const pictures = (name) => ({
    gif: at(`${name}.gif`),
    svg: at(`${name}.svg`),
    png: at(`${name}.png`),
  });
  const { stdout, stderr } = await run('wilson-7x5+1', pictures('a'));
  expect(stderr).toMatch(/^wilson-7x5\+1-[a-z]{6}$/);
  expect(stdout).toBe(makePlainText(mazeOf(parseCode(stderr))));
  await run(stderr, pictures('b'));
  for (const format of ['gif', 'svg', 'png'])
    expect(readFileSync(at(`a.${format}`)).equals(readFileSync(at(`b.${format}`)))).toBe(true);
});

test.each([false, true])('an SVG has the route only with --solution: %s', async (solution) => {
  await run('small-brie', { svg: at('a.svg'), solution });
  expect(readFileSync(at('a.svg'), 'utf8').includes('class="route"')).toBe(solution);
});

test('a worksheet has each code over its maze, then the key, and can be made again', async () => {
  const codes = (await run('wilson-21x15', { count: '9', pdf: at('a.pdf') })).stderr.split('\n');
  expect(new Set(codes).size).toBe(9);
  const pages = await pagesOf(at('a.pdf'));
  expect(pages.map(({ words }) => words[0])).toEqual(['Mazes', 'Mazes', 'Answer key']);

  const captions = pages.flatMap(({ words }) => words.filter((text) => /^\d+\. /.test(text)));
  const drawings = pages.flatMap((page) => page.drawings);
  for (const [index, code] of codes.entries()) {
    const maze = mazeOf(parseCode(code));
    const [walls, , route] = drawingOf(maze, { solution: true }).layers.map(({ segments }) =>
      segments.map(([from, to]) => `${from.join(' ')} m ${to.join(' ')} l`).join(' '),
    );
    expect(captions[index]).toBe(`${index + 1}.  ${code}`);
    expect(captions[index + 9]).toBe(`${index + 1}.  ${code}: ${shortestSteps(maze)} steps`);
    expect([walls, route].map((lines) => drawings[index].includes(lines))).toEqual([true, false]);
    expect([walls, route].map((lines) => drawings[index + 9].includes(lines))).toEqual([
      true,
      true,
    ]);
  }

  await run(codes[0], { count: '9', pdf: at('b.pdf') });
  expect(readFileSync(at('a.pdf')).equals(readFileSync(at('b.pdf')))).toBe(true);
});

test('a puzzle in a file is drawn with its key, on Letter pages if asked', async () => {
  writeFileSync(at('迷路.txt'), '#########\n#k.S.D.E#\n#########\n');
  const flags = { kind: 'mix', pdf: at('a.pdf'), svg: at('a.svg'), paper: 'letter' };
  expect((await run(at('迷路.txt'), flags)).refusal).toBeUndefined();
  const [question, answer] = (await pagesOf(at('a.pdf'))).map(({ words }) => words.join(' '));
  expect(question).toMatch(/\?\?\.txt .*Key\. Take the key.* Door\./);
  expect([question, answer].map((page) => page.includes('left, left, right'))).toEqual([
    false,
    true,
  ]);
  expect(readFileSync(at('a.svg'), 'utf8').includes('>Door.</text>')).toBe(true);
  const document = await PDFDocument.load(new Uint8Array(readFileSync(at('a.pdf'))));
  expect(document.getPage(0).getSize()).toEqual({ width: 612, height: 792 });
});

test.each([
  ['wilson-20x15-brie', {}, '20 is even'],
  ['cat-easy-brie', { gif: 'a' }, 'being carved'],
  ['deitel', { count: '2', pdf: 'a' }, 'is not a code'],
  ['small', { paper: 'letter' }, 'Add --pdf'],
  ['small', { count: '3' }, 'Add --pdf'],
  ['small', { count: '0', pdf: 'a' }, 'from 1 to 100, not `0`'],
  ['small', { count: '101', pdf: 'a' }, 'from 1 to 100'],
  ['small', { count: '2.5', pdf: 'a' }, 'whole number'],
  ['small', { count: '2', pdf: 'a', svg: 'b' }, '--svg draws one maze'],
  ['small', { solution: true, gif: 'a' }, '--svg or --png'],
  ['small', { solution: true, pdf: 'a' }, 'answer key'],
  ['small', { svg: 'a', png: 'a' }, 'named twice'],
  ['small', { svg: '' }, "needs a file's name"],
  ['small', { svg: 'no/a' }, 'no such file or directory'],
])('%s with %j is refused, and writes nothing', async (text, flags, cause) => {
  const paths = ['gif', 'svg', 'png', 'pdf'].map((key) => [key, flags[key] && at(flags[key])]);
  const outcome = await run(text, { ...flags, ...Object.fromEntries(paths) });
  expect(outcome).toEqual({ refusal: expect.stringContaining(cause), stdout: '', stderr: '' });
  expect(readdirSync(folder)).toEqual([]);
});
