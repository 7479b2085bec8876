import type { Storage } from '../../storage/storage.js';
import type { Workers } from '../../worker/workers.js';
import type { Caller, Clock } from '../caller.js';
import type { Choices } from '../choices.js';
import type { Names } from '../names.js';
import { Announcements } from './announcements.js';
import { Calendar } from './calendar.js';
import { DailyChannels } from './channels.js';
import { Dailies } from './dailies.js';
import { DailyMazes } from './daily-mazes.js';
import { Leaderboards } from './leaderboard.js';
import { Members } from './members.js';
import { Recaps } from './recaps.js';
import { reviewYesterday } from './reviews.js';

interface Needs {
  readonly storage: Storage;
  readonly workers: Workers;
  readonly choices: Choices;
  readonly names: Names;
  readonly clock: Clock;
  readonly timeZone: string;
}

export function makeDailyUseCases({ storage, workers, choices, names, clock, timeZone }: Needs) {
  const calendar = new Calendar(storage.calendar, timeZone);
  const mazes = new DailyMazes(storage, workers);
  const members = new Members(storage.members, calendar, names);
  const dailies = new Dailies(storage, calendar, mazes, choices);
  const recaps = new Recaps(storage, mazes);
  return {
    calendar,
    dailies,
    members,
    leaderboards: new Leaderboards(storage, calendar, mazes, dailies, members),
    announcements: new Announcements(storage, calendar, recaps),
    dailyChannels: new DailyChannels(storage, calendar, recaps, clock),
    yesterday: async (caller: Caller) =>
      reviewYesterday(storage, mazes, caller, (await calendar.dayAt(caller.at)).day),
  };
}
