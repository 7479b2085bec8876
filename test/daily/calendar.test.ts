import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseConfig } from '../../src/config.js';
import { dayAfter } from '../../src/domain/daily/calendar.js';
import { contestBefore, contestOn, totalOf } from '../../src/domain/daily/contest.js';
import { dateOf, dayOf } from '../../src/domain/day.js';
import { DAY, expectPrivate, NOON } from '../support/world.js';
import { startSeason, win } from './season.js';

const HOUR = DAY / 24;
const iso = (time) => new Date(time).toISOString().slice(0, 16);

test.each([
  ['UTC', '2026-03-10T23:59', '2026-03-10', '2026-03-10T00:00', 24],
  ['Asia/Kathmandu', '2026-03-10T18:15', '2026-03-11', '2026-03-10T18:15', 24],
  ['Europe/Berlin', '2026-03-29T12:00', '2026-03-29', '2026-03-28T23:00', 23],
  ['Europe/Berlin', '2026-10-25T22:30', '2026-10-25', '2026-10-24T22:00', 25],
  ['America/Santiago', '2026-09-06T12:00', '2026-09-06', '2026-09-06T04:00', 23],
])('in %s at %s it is %s, which opened at %s for %i hours', (zone, now, ...expected) => {
  const { day, opensAt, closesAt } = dayAfter([], Date.parse(`${now}Z`), zone);
  expect([dateOf(day), iso(opensAt), (closesAt - opensAt) / HOUR]).toEqual(expected);
});

test('whatever the zone becomes, no day comes twice, and playing every 24 hours keeps a streak', () => {
  const zone = fc.constantFrom(
    'UTC',
    'Etc/GMT+12',
    'Pacific/Kiritimati',
    'Asia/Tokyo',
    'America/Denver',
  );
  const holds = (zones, hour) => {
    const days = [dayAfter([], NOON - 2 * DAY, zones[0])];
    for (const next of zones) {
      const today = dayAfter(days.slice(0, 4), days[0].closesAt, next);
      expect(today.day).toBeGreaterThan(days[0].day);
      expect(today.opensAt).toBe(days[0].closesAt);
      expect(today.closesAt).toBeGreaterThan(today.opensAt);
      days.unshift(today);
    }
    const dayAt = (now) => days.find(({ opensAt }) => opensAt <= now);
    for (let now = days.at(-1).opensAt + hour * HOUR; now + DAY < days[0].closesAt; now += DAY) {
      expect(dayAt(now).day).toBeGreaterThanOrEqual(dayAt(now + DAY).follows);
    }
  };
  fc.assert(fc.property(fc.array(zone, { minLength: 4, maxLength: 6 }), fc.nat(23), holds), {
    seed: 1,
    numRuns: 40,
  });
});

test('a change of TIME_ZONE leaves the open day as it was, and breaks no streak', async () => {
  const world = await startSeason({ TIME_ZONE: 'America/Los_Angeles' });
  const { starter } = world;
  const closes = (time) => `<t:${Date.parse(time) / 1000}:R>`;
  expectPrivate(await starter.command('daily'), `Closes ${closes('2026-03-11T07:00Z')}`);
  await win(world, starter);
  const moveTo = async (TIME_ZONE) => {
    world.settings.TIME_ZONE = TIME_ZONE;
    await world.startBot();
  };
  await moveTo('Pacific/Kiritimati');
  expectPrivate(await starter.command('daily'), /2026-03-10.*You won/s);

  // The 11th lasts three hours, and is missed.
  world.now += DAY;
  expectPrivate(await win(world, starter), /2026-03-12.*Streak: 2 days/s);
  await moveTo('America/Los_Angeles');
  expectPrivate(await starter.command('daily'), /2026-03-12.*You won/s);
  world.now += DAY;
  expectPrivate(await starter.command('daily'), closes('2026-03-14T07:00Z'));
  expectPrivate(await win(world, starter), /2026-03-13.*Streak: 3 days/s);
});

test.each(['Mars/Olympus', '+01:00'])('TIME_ZONE=%s is refused', (TIME_ZONE) => {
  const { sentence } = parseConfig({ DISCORD_TOKEN: 'a.b.c', TIME_ZONE });
  expect(sentence).toBe('TIME_ZONE must be the IANA name of a time zone, as in Europe/Berlin.');
});

test('a month is a calendar month, and counts the best twenty days', () => {
  const { first, last } = contestBefore(dayOf(Date.parse('2028-03-01')), 'month');
  expect([first, last].map(dateOf)).toEqual(['2028-02-01', '2028-02-29']);
  const days = Array.from({ length: 40 }, (_, on) => ({
    day: first + on,
    points: on < 10 ? 10 : 100,
  }));
  expect(totalOf(days, contestOn(first, 'month'))).toBe(19 * 100 + 10);
});
