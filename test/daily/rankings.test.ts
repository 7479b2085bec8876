import { expect, onTestFinished, test } from 'vitest';
import { contestBefore, contestOn, FOR_EVER } from '../../src/domain/daily/contest.js';
import { withPlaces } from '../../src/domain/daily/ranking.js';
import { pointsFor } from '../../src/domain/daily/result.js';
import { DAY_MS, dayOf } from '../../src/domain/day.js';
import { seededRandom } from '../../src/engine/seeded-random.js';
import { parseLocation } from '../../src/storage/location.js';
import { openStorage } from '../../src/storage/storage.js';
import { readyDatabase, rowsOf } from '../support/scratch.js';

const SATURDAY = dayOf(Date.parse('2026-03-14'));
const PEOPLE = ['1', '2', '3', '4', '5', '6'];
const SERVERS = ['10', '20', '30'];
const LIMIT = 3;

/** Few scores and times, so that ties of every kind are common. */
const STEPS = [20, 20, 21, 170];
const TIMES = [999, 1000, 1001, 1001, 1999, 2000, 65_000];

async function open() {
  const url = await readyDatabase();
  const storage = await openStorage(parseLocation(url));
  onTestFinished(() => storage.database.close());
  return { url, storage };
}

/** A write that loses its race with an erasure is refused. */
const unlessErased = (error) => expect(error.message).toMatch(/foreign key/i);

function actsOf({ database, people, results, members, erasure }, day, below) {
  const pick = (items) => items[below(items.length)];
  const enrol = (id) => people.enrol({ id, requestId: '2', at: 0 });
  const finished = new Set();
  const finish = async (personId, outcome) => {
    if (finished.has(personId)) return;
    finished.add(personId);
    const [steps, ms] = [pick(STEPS), pick(TIMES)];
    const result = {
      day,
      outcome,
      steps,
      ms,
      unit: 'moves',
      par: 20,
      points: pointsFor(steps, 20),
      streak: 1,
    };
    await enrol(personId);
    await database.transaction(results.recording(personId, result)).catch(unlessErased);
  };
  return {
    join: (personId, guildId = pick(SERVERS)) =>
      enrol(personId)
        .then(() => members.join({ guildId, personId, day }))
        .catch(unlessErased),
    win: (personId) => finish(personId, 'won'),
    lose: (personId) => finish(personId, 'lost'),
    strike: (personId) => members.exclude({ guildId: pick(SERVERS), personId, day }, day),
    remove: (personId) => members.exclude({ guildId: pick(SERVERS), personId, day }, FOR_EVER),
    restore: (personId) => members.restore({ guildId: pick(SERVERS), personId, day }),
    forget: (personId) =>
      erasure.erasePerson({ id: personId, requestId: '1', at: 0 }, { hash: '', day }),
  };
}

function recount(rows, order, personId) {
  const all = withPlaces(
    rows.toSorted((a, b) => order(a, b) || Number(a.personId) - Number(b.personId)),
  );
  const own = all.find((row) => row.personId === personId);
  return { best: all.slice(0, LIMIT), total: all.length, own };
}

function recountDay(wins, day, personId) {
  const rows = wins.filter((win) => win.day === day);
  return recount(
    rows.map(({ person_id, steps, ms }) => ({ personId: person_id, score: steps, ms })),
    (a, b) => a.score - b.score || a.ms - b.ms,
    personId,
  );
}

function recountPoints(wins, { span, first, last }, today, personId) {
  const rows = PEOPLE.map((id) => ({
    personId: id,
    ms: 0,
    score: wins
      .filter(
        ({ person_id, day }) => person_id === id && day >= first && day <= last && day < today,
      )
      .map(({ points }) => points)
      .sort((a, b) => b - a)
      .slice(0, { week: 5, month: 20 }[span])
      .reduce((sum, points) => sum + points, 0),
  }));
  return recount(
    rows.filter(({ score }) => score > 0),
    (a, b) => b.score - a.score,
    personId,
  );
}

/** Works every table out again from people's results, and who is entered where. */
async function expectRecount(url, { rankings, members }, today) {
  const [entries, results] = [await rowsOf(url, 'entries'), await rowsOf(url, 'results')];
  const contests = ['day', 'week', 'month'].flatMap((span) => [
    contestOn(today, span),
    contestBefore(today, span),
  ]);
  for (const [place, guildId] of SERVERS.entries()) {
    const offUntil = {};
    for (const id of PEOPLE) offUntil[id] = await members.offUntil(id, guildId);
    const entered = entries.filter(
      (entry) => entry.guild_id === guildId && offUntil[entry.person_id] < FOR_EVER,
    );
    expect(entered.filter(({ person_id, day }) => offUntil[person_id] === day)).toEqual([]);
    const wins = results.filter(
      ({ person_id, day, outcome }) =>
        outcome === 'won' &&
        entered.some((entry) => entry.person_id === person_id && entry.day === day),
    );
    const personId = PEOPLE[(today + place) % PEOPLE.length];
    for (const contest of [...contests, contestOn(today, 'all')]) {
      expect(await rankings.of({ guildId, contest, today }, LIMIT, personId)).toEqual(
        contest.span === 'day'
          ? recountDay(wins, contest.last, personId)
          : recountPoints(wins, contest, today, personId),
      );
    }
    expect(await rankings.turnout(guildId, today - 1)).toBe(
      entered.filter(({ day }) => day === today - 1).length,
    );
    expect((await rankings.winningDays(guildId, today)).map(({ day }) => day)).toEqual(
      expect.arrayContaining(wins.map(({ day }) => day)),
    );
  }
}

test('every table equals a recount, whatever people do at the same time', async () => {
  const { url, storage } = await open();
  const below = seededRandom('brie');
  const names = 'join join join join join win win win win lose strike remove restore forget'.split(
    ' ',
  );
  for (const daysOn of [0, 2, 3, 4, 5, 6, 7, 8, 9, 20]) {
    const today = SATURDAY + daysOn;
    const acts = actsOf(storage, today, below);
    while (await storage.expiry.deleteExpired(today * DAY_MS));
    for (let burst = 0; burst < 3; burst++) {
      const act = () => acts[names[below(names.length)]](PEOPLE[below(PEOPLE.length)]);
      await Promise.all(Array.from({ length: 8 }, act));
    }
    if (daysOn % 3 === 2) await expectRecount(url, storage, today);
  }
});

test('those who join, win and are forgotten together in the same servers all get through', async () => {
  const { url, storage } = await open();
  const { join, win, forget } = actsOf(storage, SATURDAY, seededRandom('edam'));
  for (const personId of PEOPLE) await join(personId, SERVERS[Number(personId) % 2]);
  await Promise.all(
    PEOPLE.flatMap((personId) => [win(personId), ...SERVERS.map((id) => join(personId, id))]),
  );
  await expectRecount(url, storage, SATURDAY);
  const winners = (await rowsOf(url, 'winning_days')).map((row) => row.winners);
  expect(winners).toEqual(SERVERS.map(() => PEOPLE.length));

  await Promise.all([...PEOPLE, ...PEOPLE].map(forget));
  expect(await rowsOf(url, 'totals')).toEqual([]);
});
