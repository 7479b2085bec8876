import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse, Visitor } from '@fluent/syntax';
import { describe, expect, test } from 'vitest';
import { commands } from '../../commands/index.js';
import { packageRoot } from '../../src/package-root.js';
import { ENGLISH, LANGUAGES, readCatalogue, sayIn } from '../../src/words/languages.js';
import { makeSay } from '../../src/words/say.js';

class Uses extends Visitor {
  variables = new Set();
  messages = new Set();
  visitVariableReference({ id }) {
    this.variables.add(id.name);
  }
  visitMessageReference({ id }) {
    this.messages.add(id.name);
  }
}

/** Each message, with the messages and the arguments that it uses. */
function messagesOf(language) {
  const { body } = parse(readCatalogue(language), {});
  expect(body.filter(({ type }) => type === 'Junk').map(({ content }) => content)).toEqual([]);
  const entries = body.filter(({ type }) => type === 'Message');
  const messages = new Map(entries.map((entry) => [entry.id.name, new Uses()]));
  expect(entries.map(({ id }) => id.name)).toEqual([...messages.keys()]);
  for (const entry of entries) messages.get(entry.id.name).visit(entry.value);
  return messages;
}

function argumentsOf(messages, id) {
  const { variables, messages: others } = messages.get(id);
  return [
    ...new Set([...variables, ...[...others].flatMap((other) => argumentsOf(messages, other))]),
  ].sort();
}

const source = ['src', 'commands']
  .flatMap((folder) =>
    readdirSync(join(packageRoot, folder), { recursive: true }).map((name) =>
      join(packageRoot, folder, name),
    ),
  )
  .filter((path) => path.endsWith('.ts'))
  .map((path) => readFileSync(path, 'utf8'))
  .join('\n');

const found = (pattern) => [...new Set(Array.from(source.matchAll(pattern), ([, text]) => text))];

describe('the English catalogue', () => {
  const messages = messagesOf(ENGLISH);
  const ids = [...messages.keys()];
  const prefixes = found(/`([a-z]+(?:-[a-z]+)*-)\$\{/g);

  test('has every message that the source names', () => {
    const named = found(/\b(?:say|english|phrase|Problem|Doubt)\(\s*'([a-z0-9-]+)'/g);
    const described = commands
      .filter(({ definition }) => definition.description)
      .map(({ definition }) => `command-${definition.name}`);
    expect(named.length).toBeGreaterThan(200);
    expect([...named, ...described].filter((id) => !messages.has(id))).toEqual([]);
  });

  test('has no message that nothing uses', () => {
    const referred = [...messages.values()].flatMap((uses) => [...uses.messages]);
    const used = new Set([...found(/'([a-z0-9-]+)'/g), ...referred]);
    expect(
      ids.filter((id) => !used.has(id) && !prefixes.some((prefix) => id.startsWith(prefix))),
    ).toEqual([]);
  });

  test('has messages for each family that the source builds ids in', () => {
    const families = found(/\b(?:say|english|phrase|Problem)\(\s*`([a-z-]+)\$\{/g);
    expect(families.filter((prefix) => !ids.some((id) => id.startsWith(prefix)))).toEqual([]);
  });
});

test.for(LANGUAGES.filter((language) => language !== ENGLISH))(
  '%s has the English messages, each with the same arguments',
  (language) => {
    const outline = (messages) =>
      Object.fromEntries([...messages.keys()].map((id) => [id, argumentsOf(messages, id)]));
    expect(outline(messagesOf(language))).toEqual(outline(messagesOf(ENGLISH)));
  },
);

test('a message that a catalogue lacks is said in English, and digits are not grouped', () => {
  const fallback = makeSay('en', 'one = One\nmany = { $count } of { $what }');
  const say = makeSay('de', 'one = Eins', fallback);
  expect([say('one'), say('many', { count: 1022, what: 'them' })]).toEqual([
    'Eins',
    '1022 of them',
  ]);
  expect(() => say('none')).toThrow('no message none');
});

test.for(LANGUAGES)('%s has labels short enough for a phone’s row of buttons', (language) => {
  const labels = [...messagesOf(language).keys()]
    .filter((id) => id.startsWith('button-'))
    .map((id) => sayIn(language)(id, { stride: 'dash' }));
  expect(labels.filter((label) => label.length > 22)).toEqual([]);
});
