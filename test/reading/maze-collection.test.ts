import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { MazeCollection } from '../../src/reading/files/maze-collection.js';
import { english } from '../../src/words/languages.js';

test("a host's maze may take the name of any code but a sized one", async () => {
  const folder = await mkdtemp(join(tmpdir(), 'mazes-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  for (const name of ['cat-easy-brie', 'small-brie', 'wilson-21x15-brie']) {
    await writeFile(join(folder, `${name}.txt`), '###\nS E\n###');
  }
  const collection = new MazeCollection();
  await collection.addFolder(folder, english);
  expect(collection.names).toEqual(['cat-easy-brie', 'wilson-21x15-brie']);
  expect(collection.skipped).toEqual([expect.stringContaining('small-brie')]);
});
