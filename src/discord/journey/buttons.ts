import type { Progress } from '../../domain/journey/progress.js';
import { isInMode } from '../../domain/mode.js';
import type { GameStatus } from '../../engine/game/game.js';
import { isSamePlace, type Place, parseLevelCode } from '../../engine/journey/worlds.js';
import { Problem } from '../../engine/phrase.js';
import { puzzleRecipe } from '../../engine/puzzles/recipes.js';
import type { JourneyGame } from '../../sessions/journey/journeys.js';
import { sayIn } from '../../words/languages.js';
import { when } from '../buttons/game.js';
import { once } from '../buttons/once.js';
import { showPage } from '../buttons/show-page.js';
import { languageOfMessage } from '../locales.js';
import { namesFor } from '../names.js';
import { openGame } from '../opening/open-game.js';
import { redraw } from '../opening/post.js';
import type { Handled, Press, PressHandler, PressHandlers } from '../request.js';
import { cardView } from './card-view.js';
import { mapView } from './map-view.js';
import { openJourney, openLevel, postMap } from './open-level.js';
import { describeGate } from './words.js';

const HARD_MIX = puzzleRecipe('mix', 'hard');
const SLOW_DOUBLE_TAP_MS = 1000;

export const JOURNEY_BUTTONS: PressHandlers = {
  // Everyone presses the same button on a card, and each gets a board of their own.
  play: (press) => once((each) => openJourney(each))({ ...press, detail: press.caller.id }),

  next: onLevel(['won'], playNext),
  skip: onLevel(['playing', 'lost'], skip),
  again: onLevel(['won', 'lost'], (press, { mode }) => openLevel(press, () => ({ place: mode }))),

  map: once(async (press) =>
    postMap(press, await press.services.journeys.standingOf(press.caller)),
  ),

  async world(press) {
    const standing = await press.services.journeys.standingOf(press.caller);
    const world = Number.parseInt(press.text, 10);
    const chosen = standing.progress.isOpen(world) ? world : undefined;
    return showPage(press, mapView(standing, press.say, chosen));
  },

  level: (press) => once(playChosen)({ ...press, detail: press.text }),

  share,

  'hard-mix': once((press) =>
    openGame(press, {
      chosen: () => press.services.mazes.fresh(HARD_MIX, press.caller),
      bringsBack: ({ recipe }) => recipe === HARD_MIX.name,
      isPrivate: true,
    }),
  ),
};

/** For a button that leads on from a level's board, while the level is as the board showed it. */
function onLevel(
  statuses: readonly GameStatus[],
  open: (press: Press, game: JourneyGame) => Handled,
): PressHandler {
  return when(
    (game) => statuses.includes(game.status),
    async (press, game) =>
      isInMode(game, 'journey') ? once(open)(press, game) : new Problem('unknown-button'),
  );
}

/** A level in play is brought back, unless a slip onto `Play again` may have opened it. */
function playNext(press: Press, { mode }: JourneyGame): Handled {
  return openLevel(press, ({ progress, current }) => {
    const isSlip = current?.turns === 0 && isSamePlace(current.mode, mode);
    if (current?.status === 'playing' && !isSlip) return { place: current.mode };
    return onwardFrom(mode, progress);
  });
}

/** The next board's `Skip` comes up under the thumb, so a repeat is known by who pressed it. */
function skip(press: Press, { mode }: JourneyGame): Handled {
  const { services, caller } = press;
  const goOn = () =>
    openLevel(press, async ({ progress }) => {
      const onward = onwardFrom(mode, progress);
      if (!onward.place) return new Problem('journey-no-other-level');
      await services.journeys.skip(mode, caller);
      return onward;
    });
  return services.repeats.once(`${caller.id}:skip`, caller.at, goOn, SLOW_DOUBLE_TAP_MS);
}

/** Whoever is sent back from the end of a world is told why. */
function onwardFrom(from: Place, progress: Progress) {
  const place = progress.nextAfter(from);
  const isBack = place && (place.world - from.world || place.level - from.level) < 0;
  return { place, notice: isBack ? describeGate(progress) : undefined };
}

async function playChosen(press: Press): Handled {
  const { services, caller, board, say } = press;
  const place = parseLevelCode(press.text);
  if (!place) return new Problem('unknown-button');
  const problem = await openLevel(press, () => ({ place }));
  if (problem) return problem;
  // Until it is redrawn a menu holds its choice, which then can't be made again.
  await redraw(services, board.id, mapView(await services.journeys.standingOf(caller), say));
  return undefined;
}

async function share({ services, caller, reply, detail }: Press): Handled {
  const { journeys, names } = services;
  const [world, progress] = [Number(detail), await journeys.progressOf(caller.id)];
  if (!progress.hasFinished(world)) return new Problem('journey-not-finished');
  const isFirst = await journeys.share(progress.isFinished ? 'all' : world, caller, async () => {
    const name = (await namesFor(names, caller, []))(caller.id);
    const card = cardView(name, progress, world, sayIn(languageOfMessage(caller, false)));
    return (await reply.send(card, false))?.isPrivate === false;
  });
  return isFirst ? undefined : new Problem('share-repeated');
}
