import { parse, Visitor } from '@fluent/syntax';
import { describe, expect, test } from 'vitest';
import { commands } from '../../commands/index.js';
import { generate, parseCode } from '../../src/engine/codes/code.js';
import { NEWS, PART_NAMES, PIECE_KINDS, ROUTINE } from '../../src/engine/parts/index.js';
import { SOLVER_NAMES, SOLVERS } from '../../src/engine/solvers/index.js';
import { ENGLISH, LANGUAGES, readCatalogue } from '../../src/words/languages.js';

// A message that chooses by name falls back on its default variant, and one whose id is built from
// a name is never seen in the source. So neither is missed by the other tests of the catalogues.

const PLURALS = /^(zero|one|two|few|many|other|\d+)$/;

class Variants extends Visitor {
  names = new Set();
  visitVariant(variant) {
    const { name, value } = variant.key;
    if (!PLURALS.test(name ?? value)) this.names.add(name);
    this.genericVisit(variant);
  }
}

/** Each message's id, with the names that it has a variant for. */
function variantsIn(language) {
  const messages = parse(readCatalogue(language), {}).body.filter(({ type }) => type === 'Message');
  return new Map(
    messages.map(({ id, value }) => {
      const variants = new Variants();
      variants.visit(value);
      return [id.name, variants.names];
    }),
  );
}

const maze = generate(parseCode('wilson-15x11+20-brie'));
const NEEDED = [
  ...PART_NAMES.map((part) => `puzzle-rule-${part}`),
  ...PIECE_KINDS.map((kind) => `piece-${kind}`),
  ...NEWS.map((event) => `news-${event}`),
  // A best line is never caught.
  ...[...NEWS, ...ROUTINE]
    .filter((event) => !event.startsWith('caught-'))
    .map((event) => `reason-${event}`),
  ...SOLVER_NAMES.flatMap((name) => SOLVERS[name](maze).steps.map(({ reason }) => reason.code)),
];

describe.each(LANGUAGES)('%s', (language) => {
  const variants = variantsIn(language);

  test('has the sentences of every part and solver', () => {
    expect([...new Set(NEEDED)].filter((id) => !variants.has(id))).toEqual([]);
  });

  test('explains every solver, if it explains any', () => {
    const explained = variants.get('choice-algorithm');
    expect(SOLVER_NAMES.filter((name) => explained.size > 0 && !explained.has(name))).toEqual([]);
  });

  test('has a variant for each name that English has one for in a list of choices', () => {
    const lists = [...variantsIn(ENGLISH)].filter(([id]) => id.startsWith('choice-'));
    const lacking = lists.flatMap(([id, names]) =>
      [...names].filter((name) => !variants.get(id)?.has(name)).map((name) => `${id} ${name}`),
    );
    expect(lacking).toEqual([]);
  });
});

test('no two choices of an option have one label, as a look or a solver with no variant would', () => {
  const options = commands.flatMap(({ definition }) => definition.options ?? []);
  const lists = options.flatMap(({ choices = [] }) =>
    Object.keys({ base: '', ...choices[0]?.name_localizations }).map((locale) =>
      choices.map(({ name, name_localizations: names }) => names?.[locale] ?? name),
    ),
  );
  expect(lists.filter((labels) => labels.length > 1).length).toBeGreaterThan(50);
  expect(lists.filter((labels) => new Set(labels).size < labels.length)).toEqual([]);
});
