import { once } from 'node:events';
import { sql as raw } from 'kysely';
import { ThrowawayPostgres } from '../sandbox/postgres.js';
import { dayOf, mondayOf } from '../src/domain/day.js';
import { PERIODS } from '../src/sessions/daily/leaderboard.js';
import { Database } from '../src/storage/database.js';
import type { Sql } from '../src/storage/tables.js';
import { figure, median, report, timed } from './figures.js';
import { GUILD_ID, newActor, Rig } from './rig.js';

const TODAY = 100_000;
const EACH_DAY = 1000;
const DAYS = 365;
const ROUNDS = 15;

/** People's ids count up from here, and the higher the id the worse the result. */
const FIRST_ID = 10n ** 17n;

/** The worst case: everyone is in one server, and nearly all are ahead of whoever asks. */
async function seedYear(sql: Sql): Promise<void> {
  const today = dayOf(Date.now());
  const count = (name: string, total: number) =>
    `${name} (n) as (select 0 union all select n + 1 from ${name} where n < ${total - 1})`;
  const statements = [
    `with recursive ${count('crowd', TODAY)}, ${count('regulars', EACH_DAY)}, ${count('days', DAYS)},
      played (who, day) as (
        select n, ${today} from crowd
        union all select regulars.n, ${today - 1} - days.n from days, regulars
      )
      insert into results (person_id, day, outcome, steps, unit, ms, par, streak)
      select cast(${FIRST_ID} + who as text), day, 'won', 20 + who / 1000, 'moves', 9000 + who, 20, 1
      from played`,
    `insert into entries (person_id, guild_id, day, is_struck, steps, ms, points)
      select person_id, '${GUILD_ID}', day, 0, steps, ms, 150 - steps from results`,
    `insert into members (person_id, guild_id, day, streak, week, week_points, points)
      select person_id, guild_id, max(day), count(*), ${mondayOf(today)},
        sum(case when day >= ${mondayOf(today)} then points else 0 end), sum(points)
      from entries group by person_id, guild_id`,
    'insert into winning_days (guild_id, day) select distinct guild_id, day from entries',
  ];
  for (const statement of statements) await raw.raw(statement).execute(sql);
}

async function reportTimes(measure: string, time: (round: number) => Promise<number>) {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) times.push(await time(round));
  report(measure, `${figure(median(times))} ms, and ${figure(Math.max(...times))} at worst`);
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
  const lastBut = (round: number) => ({
    ...newActor(),
    user: { id: String(FIRST_ID + BigInt(TODAY - 1 - round)), name: 'member' },
  });
  const setting = `with 100,000 results today and a year of 1,000 a day, on ${database}`;
  for (const period of PERIODS) {
    await reportTimes(`/leaderboard period:${period} ${setting}`, (round) =>
      timed(() => bot.command(lastBut(round), 'leaderboard', { period })),
    );
  }
  await reportTimes(`The recap ${setting}`, () => timeRecap(bot));
}

export async function leaderboard(): Promise<void> {
  const bot = await Rig.bot();
  await bot.seed(seedYear);
  await measureOn(bot, 'SQLite');
}

export async function leaderboardOnPostgres(): Promise<void> {
  const server = await ThrowawayPostgres.create();
  try {
    const bot = await Rig.bot({ DATABASE_URL: server.url });
    await bot.seed(seedYear);
    // A live server does this by itself as the rows arrive.
    const database = new Database({ kind: 'postgres', url: server.url }, 'leisurely');
    await database.query((sql) => raw`vacuum analyze`.execute(sql)).finally(() => database.close());
    await measureOn(bot, 'PostgreSQL');
  } finally {
    await Rig.closeAll();
    await server.destroy();
  }
}
