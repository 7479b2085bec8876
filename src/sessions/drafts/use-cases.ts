import type { Storage } from '../../storage/storage.js';
import type { Workers } from '../../worker/workers.js';
import type { Clock } from '../caller.js';
import type { Choices } from '../choices.js';
import type { Dailies } from '../daily/dailies.js';
import type { Games } from '../games/games.js';
import { Drafts } from './drafts.js';
import { DraftSearches } from './searches.js';
import { Trials } from './trials.js';

interface Needs {
  readonly storage: Storage;
  readonly workers: Workers;
  readonly choices: Choices;
  readonly dailies: Dailies;
  readonly games: Games;
  readonly clock: Clock;
}

export function makeDraftUseCases({ storage, workers, choices, dailies, games, clock }: Needs) {
  const drafts = new Drafts(storage.drafts, choices, clock);
  return {
    drafts,
    draftSearches: new DraftSearches(drafts, dailies, workers),
    trials: new Trials(drafts, games, choices),
  };
}
