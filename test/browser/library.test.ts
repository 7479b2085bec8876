import { build } from 'esbuild';
import { expect, onTestFinished, test } from 'vitest';
import { launchBrowser } from '../../sandbox/browser.js';
import * as library from '../../src/library/index.js';
import { packageRoot } from '../../src/package-root.js';

/** It runs both here and in the page, so it may use nothing but its argument. */
function useEverything({ drawGif, generate, readMaze, solve }) {
  const fork = readMaze(new TextEncoder().encode('#####\nS...E\n##.##\n#####'));
  const errorOf = (mistake) => {
    try {
      return mistake();
    } catch ({ message }) {
      return message;
    }
  };
  return {
    own: solve(fork, () => [{ tile: 6, reason: 'Why not.' }]),
    rat: solve(generate('wilson-21x15-brie'), 'tremaux'),
    puzzle: solve(generate('cat-easy-brie')),
    gif: [...drawGif(fork)],
    errors: ['', '#S#\n#\n#E#', '#'.repeat(600_000)].map((text) => errorOf(() => readMaze(text))),
  };
}

test('the library, bundled for a browser, does what it does in Node', async () => {
  const { outputFiles } = await build({
    stdin: { contents: "export * from 'maze-rat'", resolveDir: packageRoot },
    bundle: true,
    globalName: 'library',
    write: false,
  });
  const browser = await launchBrowser();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await page.addScriptTag({ content: outputFiles[0].text });
  expect(await page.evaluate(`(${useEverything})(library)`)).toEqual(useEverything(library));
});
