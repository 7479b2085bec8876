import fc from 'fast-check';
import { expect, test } from 'vitest';
import { plainName } from '../../src/discord/views/plain-name.js';

test.each([
  ['Ada Lovelace', 'Ada Lovelace'],
  ['**a** _b_ ||c|| `d`', String.raw`\*\*a\*\* \_b\_ \|\|c\|\| \`d\``],
  ['[a](https://b.c)', String.raw`\[a\]\(https\:\/\/b\.c\)`],
  ['discord.gg/a', String.raw`discord\.gg\/a`],
  ['@everyone <@&1> <#2>', String.raw`\@everyone \<\@\&1\> \<\#2\>`],
  ['# a\n> b\\', String.raw`\# a\> b\\`],
  ['\u202eevil\u200f\u2067', 'evil'],
  ['علي\u2069', '\u2068علي\u2069'],
  ['🏃‍♀️ 迷路', '🏃‍♀️ 迷路'],
  [`e${'\u0301'.repeat(30)}`, `e${'\u0301'.repeat(3)}`],
  ['_'.repeat(32), `${'\\_'.repeat(17)}…`],
  ['🐀'.repeat(32), `${'🐀'.repeat(17)}…`],
  ['\u3164\u2800 \u200d', undefined],
])('the name %j is shown as %j', (name, shown) => {
  expect(plainName(name)).toBe(shown);
});

test('no name is long, or keeps a sign that Discord would act on', () => {
  const unit = fc.oneof(fc.string({ unit: 'binary', maxLength: 1 }), fc.string({ maxLength: 1 }));
  const isTame = (name) => {
    const shown = plainName(name) ?? '';
    const bare = shown.replace(/^\u2068(.*)\u2069$/su, '$1').replace(/\\[^\w\s]|\\_/g, '');
    expect(shown.length).toBeLessThanOrEqual(36);
    expect(bare).not.toMatch(/[\\*_~`|<>@#:./[\]\n\p{Bidi_Control}\p{Cs}]/u);
  };
  fc.assert(fc.property(fc.string({ unit, maxLength: 32, size: 'max' }), isTame), { seed: 1 });
});
