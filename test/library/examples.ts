import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';

const page = readFileSync(new URL('../../docs/library.md', import.meta.url), 'utf8');

/** Runs each program of docs/library.md in a folder where the package is installed. */
export function expectExamplesToRun(folder) {
  const examples = [...page.matchAll(/```js\n(.*?)```\s+```text\n(.*?)```/gs)];
  expect(examples).toHaveLength(page.match(/```js/g).length);
  for (const [, program, output] of examples) {
    writeFileSync(join(folder, 'example.mjs'), program);
    const options = { cwd: folder, encoding: 'utf8' };
    expect(execFileSync(process.execPath, ['example.mjs'], options)).toBe(output);
  }
  expect(readFileSync(join(folder, 'my-rat.gif'), 'latin1')).toMatch(/^GIF89a/);
}
