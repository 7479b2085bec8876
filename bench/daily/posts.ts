import { setTimeout as sleep } from 'node:timers/promises';
import { dayOf } from '../../src/domain/day.js';
import type { Sql } from '../../src/storage/tables.js';
import { figure, quantile, report } from '../figures.js';
import { Player } from '../players.js';
import { Rig } from '../rig.js';
import { FIRST_ID, numbers, run, whatFollowsFromEntries } from './seed.js';

const WINNERS_EACH = 5;
const LEG_MS = 50;

/** Each server has a channel of its own id that is due, and winners yesterday and a week ago. */
function seedServers(sql: Sql, servers: number): Promise<void> {
  const today = dayOf(Date.now());
  const people = numbers('crowd', servers * WINNERS_EACH);
  return run(sql, [
    `with recursive ${people} insert into people (id, review_at)
      select cast(${FIRST_ID} + n as text), ${2 * Date.now()} from crowd`,
    `with recursive ${people}, ${numbers('weeks', 2)}
      insert into entries (person_id, guild_id, day, steps, ms, points)
      select cast(${FIRST_ID} + crowd.n as text), cast(${FIRST_ID} + crowd.n / ${WINNERS_EACH} as text),
        ${today - 1} - 6 * weeks.n, 20 + crowd.n % 3, 9000, 100 - 5 * (crowd.n % 3)
      from crowd, weeks`,
    ...whatFollowsFromEntries(today),
    `insert into daily_channels
        (guild_id, channel_id, language, played_on, tried_on, day, written_at, due_at, is_stale)
      select distinct guild_id, guild_id, 'en', ${today - 1}, ${today - 1}, ${today - 1}, 0, 0, 0
      from members`,
  ]);
}

/** From the start of a bot that owes every server its post, while one person presses. */
export async function dailyPosts(servers = 10_000): Promise<void> {
  const bot = await Rig.bot();
  const { channels, network } = bot.discord;
  const player = await Player.join(bot);
  await bot.seed((sql) => seedServers(sql, servers));
  for (let server = 0n; server < servers; server++) {
    channels.add({ id: String(FIRST_ID + server), guildId: String(FIRST_ID + server) });
  }
  const served = new Set<string | undefined>();
  let [posts, limited] = [0, 0];
  network.trouble = ({ kind }) =>
    kind === 'post' ? { delayInMs: LEG_MS, delayOutMs: LEG_MS } : undefined;
  network.on('exchange', ({ kind, path }, { status }) => {
    if (status === 429) limited++;
    if (kind !== 'post' || status !== 200) return;
    posts++;
    served.add(path[1]);
  });

  const started = performance.now();
  await bot.restart();
  // The first press after a start also loads code.
  await player.step();
  const presses: number[] = [];
  while (served.size < servers) {
    presses.push(await player.step());
    await sleep(20);
  }
  const seconds = (performance.now() - started) / 1000;
  report(
    `The daily's post to ${figure(servers)} servers, with ${LEG_MS} ms a leg`,
    `${figure(seconds)} s, with ${posts - servers} posted twice and ${limited} answers of 429`,
  );
  report(
    '  A press meanwhile',
    `${figure(quantile(presses, 0.99))} ms at p99, and ${figure(Math.max(...presses))} at worst`,
  );
}
