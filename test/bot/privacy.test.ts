import { expect, test } from 'vitest';
import { parseConfig } from '../../src/config.js';
import { expectPrivate, sees, startWorld } from '../support/world.js';

test.each([
  [{}, 'tell whoever runs this bot'],
  [{ SUPPORT_URL: 'https://example.org/a b' }, '<https://example.org/a%20b>'],
])('/help has a page on privacy, which says whom to ask (%j)', async (settings, contact) => {
  const { starter } = await startWorld(settings);
  const help = await starter.command('help');
  await starter.press(help, 'Privacy');
  expectPrivate(help, /Discord id.*30 days.*\/forget/s);
  expect(help.content).toContain(contact);
  await starter.press(help, 'Back');
  await sees(help, 'How to play');
});

test('a SUPPORT_URL that is no web address is refused', () => {
  const { sentence } = parseConfig({ DISCORD_TOKEN: 'a.b.c', SUPPORT_URL: 'ask me' });
  expect(sentence).toBe('SUPPORT_URL must be an http or https URL.');
});

test('an older board does not link to a private one', async () => {
  const { starter } = await startWorld();
  const older = await starter.command('maze', { private: true });
  await starter.command('maze', { private: true });
  await sees(older, 'This game goes on in a newer private message.');
});
