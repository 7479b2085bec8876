import type { CalendarDay } from '../../domain/daily/calendar.js';
import { type Contest, contestBefore, contestOn } from '../../domain/daily/contest.js';
import type { Unit } from '../../domain/daily/daily.js';
import type { Ranked, Ranking } from '../../domain/daily/ranking.js';
import { currentStreak, type DailyResult } from '../../domain/daily/result.js';
import type { Day } from '../../domain/day.js';
import type { Storage } from '../../storage/storage.js';
import type { Caller } from '../caller.js';
import type { Calendar } from './calendar.js';
import type { Dailies } from './dailies.js';
import type { DailyMazes } from './daily-mazes.js';
import type { Exclusion, Members } from './members.js';

const BEST_SHOWN = 10;
const STREAKS_SHOWN = 5;
const WEEK = 7;

const CONTESTS = {
  today: (today) => contestOn(today, 'day'),
  yesterday: (today) => contestBefore(today, 'day'),
  week: (today) => contestOn(today, 'week'),
  'last-week': (today) => contestBefore(today, 'week'),
  month: (today) => contestOn(today, 'month'),
  'last-month': (today) => contestBefore(today, 'month'),
  all: (today) => contestOn(today, 'all'),
} satisfies Record<string, (today: Day) => Contest>;

type Period = keyof typeof CONTESTS;
export const PERIODS = Object.keys(CONTESTS) as Period[];

/** Why someone has no place on a table. */
type Absence = Exclusion | 'unplayed' | 'spent' | 'elsewhere' | 'unplaced';

export interface Leaderboard extends Ranking {
  readonly contest: Contest;
  readonly today: CalendarDay;
  readonly unit: Unit | 'points';
  readonly absence?: Absence;
  readonly streaks: readonly Ranked[];
}

export interface Week {
  /** Today first. */
  readonly days: readonly { readonly day: Day; readonly result?: DailyResult }[];
  readonly streak: number;
}

export class Leaderboards {
  constructor(
    private readonly storage: Storage,
    private readonly calendar: Calendar,
    private readonly mazes: DailyMazes,
    private readonly dailies: Dailies,
    private readonly members: Members,
  ) {}

  /** As it stands for the person who asks. */
  async ofServer(guildId: string, period: Period, caller: Caller): Promise<Leaderboard> {
    const { rankings } = this.storage;
    const today = await this.calendar.dayAt(caller.at);
    const contest = CONTESTS[period](today.day);
    const ranking = await rankings.of(
      { guildId, contest, today: today.day },
      BEST_SHOWN,
      caller.id,
    );
    const isToday = period === 'today';
    return {
      ...ranking,
      contest,
      today,
      unit: contest.span === 'day' ? await this.mazes.unitOn(contest.last) : 'points',
      absence: ranking.own ? undefined : await this.#absenceOf(caller, today.day, isToday),
      streaks: isToday ? await rankings.longestStreaks(guildId, today, STREAKS_SHOWN) : [],
    };
  }

  async weekOf({ id, at }: Caller): Promise<Week> {
    const today = await this.calendar.dayAt(at);
    const played = await this.storage.results.since(id, today.day - WEEK + 1);
    const days = Array.from({ length: WEEK }, (_, daysAgo) => today.day - daysAgo);
    return {
      days: days.map((day) => ({ day, result: played.find((result) => result.day === day) })),
      streak: currentStreak(played, today),
    };
  }

  async #absenceOf(caller: Caller, today: Day, isFromToday: boolean): Promise<Absence> {
    const exclusion = await this.members.exclusionOf(caller, today);
    if (!isFromToday) return exclusion === 'removed' ? exclusion : 'unplaced';
    if (exclusion) return exclusion;
    const result = await this.storage.results.on(caller.id, today);
    if (result) return result.outcome === 'won' ? 'elsewhere' : 'spent';
    return (await this.dailies.isBarred(caller.id, today)) ? 'spent' : 'unplayed';
  }
}
