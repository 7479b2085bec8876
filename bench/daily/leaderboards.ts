import { once } from 'node:events';
import { sql as raw } from 'kysely';
import { ThrowawayPostgres } from '../../sandbox/postgres.js';
import { dayOf } from '../../src/domain/day.js';
import { PERIODS } from '../../src/sessions/daily/leaderboard.js';
import { Database } from '../../src/storage/database.js';
import type { Sql } from '../../src/storage/tables.js';
import { figure, median, report, timed } from '../figures.js';
import { GUILD_ID, newActor, Rig } from '../rig.js';
import { FIRST_ID, numbers, run, whatFollowsFromEntries } from './seed.js';

const EACH_DAY = 10_000;
const MEMBERS = 20_000;
const DAYS = 365;
const ROUNDS = 15;

/** The worst case: everyone is in one server. Each plays ten days in twenty, and a tenth tie for a day. */
export function seedYear(sql: Sql): Promise<void> {
  const today = dayOf(Date.now());
  return run(sql, [
    `with recursive ${numbers('crowd', MEMBERS)} insert into people (id, review_at)
      select cast(${FIRST_ID} + n as text), ${2 * Date.now()} from crowd`,
    `with recursive ${numbers('crowd', MEMBERS)}, ${numbers('ago', DAYS)},
      played (who, day, steps) as (
        select crowd.n, ${today} - ago.n, 20 + (crowd.n + ago.n * (crowd.n % 7)) % 10
        from crowd cross join ago where (crowd.n + 1000 * ago.n) % ${MEMBERS} < ${EACH_DAY}
      )
      insert into results (person_id, day, outcome, steps, unit, ms, par, points, streak)
      select cast(${FIRST_ID} + who as text), day, 'won', steps, 'moves', 9000 + 50 * who, 20, 2000 / steps, 1
      from played`,
    `insert into entries (person_id, guild_id, day, steps, ms, points)
      select person_id, '${GUILD_ID}', day, steps, ms, points from results`,
    ...whatFollowsFromEntries(today),
  ]);
}

async function reportTimes(measure: string, time: (round: number) => Promise<number>) {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await time(round));
  // The first also pays for code and connections that the bot has not used since it started.
  const [worst, worstLater] = [times, times.slice(1)].map((some) => figure(Math.max(...some)));
  report(
    measure,
    `${figure(median(times))} ms, and ${worst} at worst (${worstLater} after the first)`,
  );
}

/** From the board's arrival to the recap's, which follows it. */
async function timeRecap(bot: Rig): Promise<number> {
  await bot.seed((sql) => sql.deleteFrom('posts').execute());
  const { messages } = bot.discord;
  const interaction = bot.discord.command(newActor(), 'daily');
  await interaction.answered;
  const ms = await timed(async () => {
    while (interaction.followUps.length === 0) await once(messages, 'change');
  });
  // Its claim must be settled before the next round deletes it.
  await bot.command(newActor(), 'leaderboard', { period: 'yesterday' });
  return ms;
}

async function measureOn(bot: Rig, database: string): Promise<void> {
  const regular = (round: number) => ({
    ...newActor(),
    user: { id: String(FIRST_ID + BigInt(EACH_DAY - 1001 - round)), name: 'member' },
  });
  const setting = `with 10,000 results a day for a year, on ${database}`;
  for (const period of PERIODS) {
    await reportTimes(`/leaderboard period:${period} ${setting}`, (round) =>
      timed(() => bot.command(regular(round), 'leaderboard', { period })),
    );
  }
  await reportTimes(`The recap ${setting}`, () => timeRecap(bot));
}

export async function leaderboard(): Promise<void> {
  const bot = await Rig.bot();
  await bot.seed(seedYear);
  // Seeding holds up the loopback for so long that the bot's gateway drops.
  await measureOn(await bot.restart(), 'SQLite');
}

export async function leaderboardOnPostgres(): Promise<void> {
  const server = await ThrowawayPostgres.create();
  try {
    const bot = await Rig.bot({ DATABASE_URL: server.url });
    await bot.seed(seedYear);
    // A live server does these by itself as the rows arrive.
    const database = new Database({ kind: 'postgres', url: server.url }, 'leisurely');
    for (const chore of [raw`vacuum analyze`, raw`checkpoint`]) {
      await database.query((sql) => chore.execute(sql));
    }
    await database.close();
    await measureOn(bot, 'PostgreSQL');
  } finally {
    await Rig.closeAll();
    await server.destroy();
  }
}
