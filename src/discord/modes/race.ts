import type { RacerGame } from '../../domain/races/race.js';
import { EXPIRED } from '../../sessions/changes.js';
import { racerView } from '../races/racer-view.js';
import type { Presenter } from './presenter.js';

export const racePresenter: Presenter<RacerGame> = {
  async view({ services }, game, say, moment) {
    const { races, clock } = services;
    const race = await races.loadRecent(game.mode.raceId);
    if (!race) return { content: say(EXPIRED), revision: game.revision };
    return racerView(game, race, clock(), say, moment);
  },
};
