import { expect, test } from 'vitest';
import { openRace } from '../support/races.js';
import { rowsOf } from '../support/scratch.js';
import { startWorld } from '../support/world.js';

test('when 30 join at once through two processes, 25 get a seat each', async () => {
  const world = await startWorld();
  const [lobby] = await openRace(world);
  world.discord.gateway.servesEveryCopy = true;
  await world.addBot();
  const people = Array.from({ length: 30 }, () => world.person());
  const answers = await Promise.all(people.map((person) => person.open(lobby, 'Join')));
  expect(answers.filter(({ content }) => content.includes('is full'))).toHaveLength(6);
  const games = await rowsOf(world.settings.DATABASE_URL, 'games');
  expect(games.map(({ seat }) => seat).sort((a, b) => a - b)).toEqual([...Array(25).keys()]);
});
