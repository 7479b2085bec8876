import type { Unit } from '../../domain/daily/daily.js';
import type { Placed, Ranked, Ranking } from '../../domain/daily/ranking.js';
import type { DailyResult } from '../../domain/daily/result.js';
import { type Day, mondayOf } from '../../domain/day.js';
import type { DailyEntrant } from '../../storage/entries.js';
import type { Storage } from '../../storage/storage.js';
import type { Dailies } from './dailies.js';
import type { DailyMazes } from './daily-mazes.js';

const BEST_SHOWN = 10;
const STREAKS_SHOWN = 5;
const PODIUM = 3;
const WEEK = 7;

export const PERIODS = ['today', 'yesterday', 'week', 'all'] as const;
type Period = (typeof PERIODS)[number];

/** Why someone has no place on today's table. */
type Absence = 'unplayed' | 'spent' | 'elsewhere' | 'struck';

export interface Leaderboard extends Ranking {
  readonly period: Period;
  /** The day that it ranks, or for points the Monday of this week. */
  readonly day: Day;
  readonly unit: Unit | 'points';
  readonly absence?: Absence;
  readonly streaks?: readonly Ranked[];
}

/** How a day went in one server. */
export interface Recap {
  readonly day: Day;
  readonly unit: Unit;
  readonly best: readonly Placed[];
  readonly played: number;
  /** Consecutive days with a win, up to and including this one. */
  readonly streak: number;
}

export type Week = readonly { readonly day: Day; readonly result?: DailyResult }[];

export class Leaderboards {
  constructor(
    private readonly storage: Storage,
    private readonly mazes: DailyMazes,
    private readonly dailies: Dailies,
  ) {}

  /** As it stands for the person who asks, on the day when they ask. */
  async ofServer(period: Period, asker: DailyEntrant): Promise<Leaderboard> {
    const { rankings } = this.storage;
    const wanted = { ...asker, limit: BEST_SHOWN };
    if (period === 'week' || period === 'all') {
      const day = mondayOf(asker.day);
      const ranking = await rankings.ofPoints(period === 'week' ? day : undefined, wanted);
      return { ...ranking, period, day, unit: 'points' };
    }
    const day = period === 'today' ? asker.day : asker.day - 1;
    const ranking = await rankings.ofDay(day, wanted);
    const table = { ...ranking, period, day, unit: await this.mazes.unitOn(day) };
    if (period === 'yesterday') return table;
    const absence = ranking.own ? undefined : await this.#absenceOf(asker);
    const streaks = await rankings.longestStreaks(asker.guildId, day, STREAKS_SHOWN);
    return { ...table, absence, streaks };
  }

  /** Undefined if nobody there played that day. */
  async recapOf(guildId: string, day: Day): Promise<Recap | undefined> {
    const { rankings } = this.storage;
    const turnout = await rankings.turnout(guildId, day, PODIUM);
    if (turnout.played === 0) return undefined;
    const days = await rankings.winningDays(guildId, day);
    const streak = days.filter((won, daysBefore) => won === day - daysBefore).length;
    return { ...turnout, day, streak, unit: await this.mazes.unitOn(day) };
  }

  strike(entrant: DailyEntrant): Promise<void> {
    return this.storage.results.strike(entrant);
  }

  /** Today first. */
  async weekOf(personId: string, today: Day): Promise<Week> {
    const played = await this.storage.results.since(personId, today - WEEK + 1);
    return Array.from({ length: WEEK }, (_, daysAgo) => today - daysAgo).map((day) => ({
      day,
      result: played.find((result) => result.day === day),
    }));
  }

  async #absenceOf(asker: DailyEntrant): Promise<Absence> {
    const { results } = this.storage;
    if (await results.isStruck(asker)) return 'struck';
    const result = await results.on(asker.personId, asker.day);
    if (result) return result.outcome === 'won' ? 'elsewhere' : 'spent';
    return (await this.dailies.isBarred(asker.personId, asker.day)) ? 'spent' : 'unplayed';
  }
}
