import { storeDailies } from '../support/daily.js';
import { newChannel } from '../support/person.js';
import { startWorld } from '../support/world.js';

/** A world on Tuesday 10 March 2026, with a manager, whose dailies all have a par of 4. */
export async function startSeason(settings) {
  const world = await storeDailies(await startWorld(settings), 60);
  world.manager = world.person({ managesServer: true });
  return world;
}

/** Wins the small daily in so many moves, from 4. */
export async function win(world, person, moves = 4, takesMs = 0) {
  const board = await person.command('daily');
  world.now += takesMs;
  const undone = moves % 2 ? ['right', 'Undo'] : [];
  if (undone.length > 0) await person.press(board, ...undone);
  await person.type(board, `${'rl'.repeat(Math.floor((moves - 4) / 2))}rrrr`);
  return board;
}

export const elsewhere = () => newChannel({ guildId: '200000000000000000' });

export const table = async (person, period = 'today') =>
  (await person.command('leaderboard', { period })).content;

/** Each row of a table, as "place name score". */
export const rowsIn = (content) =>
  Array.from(content.matchAll(/\*\*#(\d+)\*\* (\S+) · (\d+)/g), (row) => row.slice(1).join(' '));

/** What follows these people's `/daily`. The bot is restarted, so that it has finished with them. */
export async function recapsAfter(world, ...people) {
  const asked = people.map(({ actor }) => world.discord.command(actor, 'daily'));
  await Promise.all(asked.map(({ answered }) => answered));
  await world.startBot();
  return asked
    .flatMap(({ followUps }) => followUps)
    .filter(({ content }) => !content.startsWith('**Daily'));
}
