import type { RacerGame } from '../../domain/race.js';
import { EXPIRED } from '../../sessions/changes.js';
import { racerView } from '../races/racer-view.js';
import type { Presenter } from './presenter.js';

export const racePresenter: Presenter<RacerGame> = {
  async view({ races, clock }, game, say, moment) {
    const race = await races.loadRecent(game.mode.raceId);
    if (!race) return { content: say(EXPIRED), revision: game.revision };
    return racerView(game, race, clock(), say, moment);
  },
};
