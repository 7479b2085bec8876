import { racerIn } from '../../domain/races/field.js';
import { phaseOf, type RacerGame } from '../../domain/races/race.js';
import { EXPIRED } from '../../sessions/changes.js';
import type { Presenter } from '../modes/presenter.js';
import { leftView, racerView, racingView } from './racer-view.js';

export const racePresenter: Presenter<RacerGame> = {
  async view({ services: { races, clock } }, game, say, moment) {
    const { raceId } = game.mode;
    const race = game.status === 'playing' ? await races.loadRecent(raceId, clock()) : undefined;
    if (race && phaseOf(race, clock()) === 'running') return racingView(game, race, say, moment);

    const field = await races.fields.latestFrom(raceId);
    if (!field) return { content: say(EXPIRED), revision: game.revision };
    if (field.race.id === raceId) return racerView(game, field, clock(), say);
    // The cup has gone on, and this board could not be told.
    const current = racerIn(field, game.ownerId ?? '')?.game;
    return current ? racerView(current, field, clock(), say) : leftView(game, say);
  },
};
