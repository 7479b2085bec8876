import type { SavedGame } from '../../domain/saved.js';
import type { Place } from '../../engine/journey/worlds.js';
import { type Phrase, Problem } from '../../engine/phrase.js';
import type { LookName } from '../../looks/index.js';
import { resumed } from '../../sessions/games/games.js';
import { placeToPlay, type Standing } from '../../sessions/journey/journeys.js';
import { tidyAfter } from '../modes/show-game.js';
import { postGame } from '../opening/open-game.js';
import { post } from '../opening/post.js';
import { type Handled, NOT_POSTED, type Request } from '../request.js';
import { mapView } from './map-view.js';

interface Choice {
  /** With none, the journey is finished, and its map is shown. */
  readonly place?: Place;
  readonly look?: LookName;
  /** For the board's line of news. */
  readonly notice?: Phrase;
}

type Choose = (standing: Standing) => Promise<Choice | Problem> | Choice | Problem;

/** Opens a level in place of the one in play, which keeps its moves. */
export async function openLevel(request: Request, choose: Choose): Handled {
  const { caller } = request;
  const { journeys } = request.services;
  const shown = await journeys.inTurn(caller, async (standing) => {
    const choice = await choose(standing);
    if (choice instanceof Problem) return choice;
    const { place, look, notice } = choice;
    if (!place) return postMap(request, standing);
    if (!standing.progress.isOpen(place.world)) return new Problem('journey-world-shut');
    const update = (game: SavedGame) => ({ ...resumed(game, caller.at), look: look ?? game.look });
    const id = await journeys.gameIdAt(place, standing, caller);
    return postGame(request, id, { update, moment: { notice } });
  });
  if (!shown || shown instanceof Problem) return shown;
  await tidyAfter(request, shown.arrived, shown.posted);
  return undefined;
}

export async function openJourney(request: Request, look?: LookName): Handled {
  if (look) await request.services.choices.rememberLook(request.caller, look);
  return openLevel(request, (standing) => ({ place: placeToPlay(standing), look }));
}

export async function postMap(request: Request, standing: Standing): Handled {
  return (await post(request, mapView(standing, request.say), true)) ? undefined : NOT_POSTED;
}
