import { cpSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, serialize, Visitor } from '@fluent/syntax';
import { expect, test } from 'vitest';
import { SOLVER_NAMES } from '../../src/engine/solvers/index.js';
import { packageRoot } from '../../src/package-root.js';
import { ENGLISH, readCatalogue } from '../../src/words/languages.js';
import { scratchFolder } from '../support/scratch.js';
import { tour } from '../support/tour.js';
import { worldWithoutBot } from '../support/world.js';

/** One of Discord's, for which there is no catalogue. */
const LOCALE = 'th';

/** Turns English into wide letters, so that any plain word left has bypassed the catalogue. */
class Widener extends Visitor {
  visitTextElement(element) {
    element.value = element.value.replace(/[a-z]/gi, (letter) =>
      String.fromCodePoint(letter.codePointAt(0) + 0xfee0),
    );
  }
}

/** A copy of the package, with one more file in `locales/`. */
function packageWithMadeUpLanguage() {
  const folder = scratchFolder();
  for (const part of [
    'dist/bin',
    'dist/commands',
    'dist/src',
    'locales',
    'mazes',
    'package.json',
  ]) {
    cpSync(join(packageRoot, part), join(folder, part), { recursive: true });
  }
  symlinkSync(join(packageRoot, 'node_modules'), join(folder, 'node_modules'), 'junction');
  const catalogue = parse(readCatalogue(ENGLISH), {});
  new Widener().visit(catalogue);
  const text = serialize(catalogue, {}).replace(
    /^language-locales = .*/m,
    `language-locales = ${LOCALE}`,
  );
  writeFileSync(join(folder, `locales/${LOCALE}.ftl`), text);
  return folder;
}

/** Grids, codes, links and the names of people, solvers and commands are the same in every language. */
const NOT_WORDS = new RegExp(
  `\`\`\`.*?\`\`\`|\`.*?\`|</\\w+:\\d+>|https://\\S+|(Play|Solve) this maze|member\\d+|${SOLVER_NAMES.join('|')}`,
  'gs',
);

test('a made-up language is one file, and nothing that a player reads bypasses it', {
  tags: 'slow',
}, async () => {
  const world = await worldWithoutBot();
  // A bot in a process of its own goes by the real clock.
  world.now = Date.now();
  const executable = join(packageWithMadeUpLanguage(), 'dist/bin/maze-rat.js');
  await world.spawn({}, [process.execPath, executable, 'start']).ready();
  const texts = [];
  world.discord.messages.on('change', ({ content, components, attachments }) => {
    const labels = components.flatMap((row) => row.components).map(({ label }) => label);
    texts.push(content, ...labels, ...attachments.map(({ description }) => description));
  });

  const { two, racerBoard, lobby, press, form } = await tour(world, LOCALE);
  await expect.poll(() => racerBoard.content).toContain('```');
  await press(two, racerBoard, 'right', 'right', 'right', 'right');
  await expect.poll(() => lobby.attachments.length).toBe(1);

  const [grid, { label, description, component }] = form.components;
  texts.push(form.title, grid.content, label, description, component.placeholder);
  for (const command of world.discord.application.commands.filter((each) => each.description)) {
    for (const { description_localizations: translations } of [
      command,
      ...(command.options ?? []),
    ]) {
      texts.push(translations[LOCALE]);
    }
  }
  expect(texts.length).toBeGreaterThan(500);
  expect(
    [...new Set(texts)].filter((text) => /[a-z]{2}/i.test(text?.replace(NOT_WORDS, '') ?? '')),
  ).toEqual([]);
});
