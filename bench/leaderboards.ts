import { once } from 'node:events';
import { sql as raw } from 'kysely';
import { ThrowawayPostgres } from '../sandbox/postgres.js';
import { dayOf, mondayOf } from '../src/domain/day.js';
import { PERIODS } from '../src/sessions/daily/leaderboard.js';
import { Database } from '../src/storage/database.js';
import { KEEP_DAYS, type Sql } from '../src/storage/tables.js';
import { TALLY_KEY } from '../src/storage/tallies.js';
import { figure, median, report, timed } from './figures.js';
import { GUILD_ID, newActor, Rig } from './rig.js';

const TODAY = 100_000;
const EACH_DAY = 1000;
const DAYS = 365;
const ROUNDS = 15;

/** People's ids count up from here, and the higher the id the worse the result. */
const FIRST_ID = 10n ** 17n;

/** The last third of the crowd all have one score, and only their times part them. */
const FIRST_TIED = Math.floor((TODAY * 2) / 3);

/**
 * The worst case: everyone is in one server, the crowd played yesterday as well, no two regulars have
 * the same points, and whoever asks is at the end of the great tie.
 */
async function seedYear(sql: Sql): Promise<void> {
  const today = dayOf(Date.now());
  const count = (name: string, total: number) =>
    `${name} (n) as (select 0 union all select n + 1 from ${name} where n < ${total - 1})`;
  const statements = [
    `with recursive ${count('crowd', Math.max(TODAY, EACH_DAY))}
      insert into people (id) select cast(${FIRST_ID} + n as text) from crowd`,
    `with recursive ${count('crowd', TODAY)}, ${count('regulars', EACH_DAY)}, ${count('days', DAYS)},
      played (who, day, over_par) as (
        select crowd.n, ${today} - days.n,
          case when crowd.n < ${FIRST_TIED} then crowd.n / 667 else 100 end
        from days, crowd where days.n < 2
        union all
        select regulars.n, ${today - 2} - days.n, (regulars.n + days.n) / ${DAYS} from days, regulars
      )
      insert into results (person_id, day, outcome, steps, unit, ms, par, streak)
      select cast(${FIRST_ID} + who as text), day, 'won', 20 + over_par, 'moves', 9000 + 50 * who, 20, 1
      from played`,
    `insert into entries (person_id, guild_id, day, is_struck, steps, ms, points)
      select person_id, '${GUILD_ID}', day, 0, steps, ms, 150 - steps from results`,
    `insert into members (person_id, guild_id, day, streak, week, week_points, points)
      select person_id, guild_id, max(day), count(*), ${mondayOf(today)},
        sum(case when day >= ${mondayOf(today)} then points else 0 end), sum(points)
      from entries group by person_id, guild_id`,
    `insert into tallies select ${TALLY_KEY}, count(*) from standings
      where last_day >= ${today - KEEP_DAYS} group by ${TALLY_KEY}`,
    'insert into winning_days select guild_id, day, count(*) from entries group by guild_id, day',
  ];
  for (const statement of statements) await raw.raw(statement).execute(sql);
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
  const lastBut = (round: number) => ({
    ...newActor(),
    user: { id: String(FIRST_ID + BigInt(TODAY - 1 - round)), name: 'member' },
  });
  const setting = `with 100,000 results today, as many yesterday and a year of 1,000 a day, on ${database}`;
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
