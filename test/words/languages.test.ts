import { expect, test } from 'vitest';
import { LANGUAGES, sayIn } from '../../src/words/languages.js';
import { labelsOf } from '../support/boards.js';
import { tour } from '../support/tour.js';
import { startWorld } from '../support/world.js';

const [german, french, spanish] = ['de', 'fr', 'es-ES'].map((language) => sayIn(language));

test('a public board keeps one language, and a private message is in its reader’s', async () => {
  const world = await startWorld();
  const starter = world.person({ locale: 'de', managesServer: true });
  const other = world.person({ locale: 'es-419' });
  const board = await starter.command('maze', { name: 'maze' });
  await other.press(board, 'right');
  expect(labelsOf(board)).toContain(german('button-look'));
  expect(german('button-look')).not.toBe('Look');
  const refusal = await other.open(board, german('button-quit'));
  expect(refusal.content).toContain(spanish('instead-button'));

  await starter.command('settings', { language: 'fr' });
  await other.press(board, 'right');
  expect(labelsOf(board)).toContain(french('button-quit'));
  expect((await other.command('leaderboard')).content).toContain(french('leaderboard-empty'));
  expect(labelsOf(await other.command('maze', { private: true }))).toContain(
    spanish('button-quit'),
  );
  expect((await world.person({ locale: 'zh-TW' }).command('help')).content).toContain(
    'How to play',
  );
});

// The loopback refuses whatever passes one of Discord's limits, in a command's definition too.
test.for(LANGUAGES)('in %s, a tour of the bot keeps within Discord’s limits', async (language) => {
  const world = await startWorld();
  const [locale] = sayIn(language)('language-locales').split(' ');
  await tour(world, locale);
  expect(world.exchanges.filter(({ status }) => status >= 400)).toEqual([]);
});
