import type { CalendarDay } from '../../domain/daily/calendar.js';
import { contestBefore, contestOn } from '../../domain/daily/contest.js';
import type { Unit } from '../../domain/daily/daily.js';
import type { Champions, Placed, Ranking } from '../../domain/daily/ranking.js';
import { serverStreak } from '../../domain/daily/result.js';
import type { Day } from '../../domain/day.js';
import type { Storage } from '../../storage/storage.js';
import type { DailyMazes } from './daily-mazes.js';

const PODIUM_PLACES = 3;
/** These three together must leave a post within Discord's 2,000 characters, whatever the names. */
const PODIUM_NAMES = 8;
const CHAMPION_NAMES = 3;
const FINISHER_NAMES = 10;

/** How yesterday went in one server. */
export interface Yesterday {
  readonly day: Day;
  readonly unit: Unit;
  readonly podium: readonly Placed[];
  /** Those who share the podium's last place, but for whom there is no room. */
  readonly alsoOnPodium: number;
  readonly played: number;
  /** Consecutive days with a win, up to and including this one. */
  readonly streak: number;
}

/** What a server is told once a day. */
export interface Recap {
  /** Absent if nobody there played. */
  readonly yesterday?: Yesterday;
  /** Of last week and last month, unless they were announced on an earlier day. */
  readonly champions: readonly Champions[];
}

/** Who has finished today's daily in one server. */
export interface Progress extends Ranking {
  readonly today: CalendarDay;
  readonly unit: Unit;
  readonly quitters: number;
}

export class Recaps {
  constructor(
    private readonly storage: Storage,
    private readonly mazes: DailyMazes,
  ) {}

  async of(guildId: string, today: CalendarDay): Promise<Recap> {
    const { crowns } = this.storage;
    await crowns.award(today.day, { guildId });
    const champions: Champions[] = [];
    for (const span of ['week', 'month'] as const) {
      const standing = { guildId, contest: contestBefore(today.day, span), today: today.day };
      const crowned = await crowns.toAnnounce(standing, CHAMPION_NAMES);
      if (crowned) champions.push(crowned);
    }
    return { yesterday: await this.#yesterday(guildId, today), champions };
  }

  /** The server has seen it, so no later day's names the same champions. */
  async markSeen(guildId: string, { champions }: Recap, today: Day): Promise<void> {
    for (const { contest } of champions) {
      await this.storage.crowns.markAnnounced({ guildId, contest, today });
    }
  }

  async progressOf(guildId: string, today: CalendarDay): Promise<Progress> {
    const { rankings } = this.storage;
    const { day } = today;
    return {
      ...(await rankings.of(
        { guildId, contest: contestOn(day, 'day'), today: day },
        FINISHER_NAMES,
      )),
      today,
      unit: await this.mazes.unitOn(day),
      quitters: await rankings.quitters(guildId, day),
    };
  }

  async #yesterday(guildId: string, today: CalendarDay): Promise<Yesterday | undefined> {
    const { rankings } = this.storage;
    const day = today.day - 1;
    const played = await rankings.turnout(guildId, day);
    if (played === 0) return undefined;
    const standing = { guildId, contest: contestOn(day, 'day'), today: today.day };
    const { best } = await rankings.of(standing, PODIUM_NAMES);
    const podium = best.filter(({ place }) => place <= PODIUM_PLACES);
    const last = podium[PODIUM_NAMES - 1];
    return {
      day,
      unit: await this.mazes.unitOn(day),
      podium,
      alsoOnPodium: last ? (await rankings.winnersWithin(standing, last.score)) - podium.length : 0,
      played,
      streak: serverStreak(await rankings.winningDays(guildId, day), today),
    };
  }
}

export function isEmpty({ yesterday, champions }: Recap): boolean {
  return !yesterday && champions.length === 0;
}
