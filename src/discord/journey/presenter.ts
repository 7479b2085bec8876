import { ButtonStyle } from 'discord.js';
import { type Progress, WINS_TO_GO_ON } from '../../domain/journey/progress.js';
import { starsOf } from '../../engine/puzzles/stars.js';
import type { JourneyGame } from '../../sessions/journey/journeys.js';
import type { Say } from '../../words/say.js';
import { challengeRow } from '../challenges/challenge-row.js';
import type { Presenter } from '../modes/presenter.js';
import { describeWinBriefly } from '../views/game-status.js';
import { type Dressing, gameView } from '../views/game-view.js';
import { aside, buttonsFor, lines, row } from '../views/parts.js';
import { hardMixButton, mapButton, shareButton } from './map-view.js';
import { describeFinish, describeGate, describeWorld, lessonAt, titleOfWorld } from './words.js';

export const journeyPresenter: Presenter<JourneyGame> = {
  async view({ services, caller }, game, say, moment) {
    const dressing =
      game.status === 'won'
        ? onceWon(game, await services.journeys.progressOf(caller.id), say)
        : untilWon(game, say);
    return gameView(game, say, moment, dressing);
  },
};

function untilWon(game: JourneyGame, say: Say): Dressing {
  const [button, onward] = [buttonsFor('game', game.id), buttonsFor('journey', game.id)];
  const skip = onward('skip', say('button-skip-level'));
  const resume = row(button('resume', say('button-keep-playing'), ButtonStyle.Success));
  if (game.status === 'replaced') {
    return { status: say('journey-left'), rowsWhenOver: () => [row(mapButton(say)), resume] };
  }
  const lesson = lessonAt(game.mode);
  return {
    rules: lesson ? [say(lesson)] : undefined,
    note: game.status === 'playing' ? say(titleOfWorld(game.mode.world)) : undefined,
    ownRow: [mapButton(say), skip],
    rowsWhenOver: () => [
      row(button('watch', say('button-watch')), mapButton(say)),
      row(onward('again', say('button-play-again')), skip),
      resume,
    ],
  };
}

function onceWon(game: JourneyGame, progress: Progress, say: Say): Dressing {
  const { world } = game.mode;
  const onward = buttonsFor('journey', game.id);
  const next = progress.isFinished
    ? hardMixButton(say)
    : onward('next', say('button-next'), ButtonStyle.Primary);
  const best = progress.starsAt(game.mode);
  return {
    status: describeWinBriefly(game, say),
    note: lines(
      best > (starsOf(game) ?? 0) && say('journey-best-kept', { stars: '⭐'.repeat(best) }),
      describeMilestone(progress, world, say),
    ),
    // A second tap on `Next` or `Play again` can land on the new board, but not on its `Skip`.
    rowsWhenOver: () => [
      row(next, mapButton(say), ...(progress.hasFinished(world) ? [shareButton(world, say)] : [])),
      row(
        onward('again', say('button-play-again')),
        buttonsFor('game', game.id)('watch', say('button-watch')),
      ),
      challengeRow(game, say),
    ],
  };
}

function describeMilestone(progress: Progress, world: number, say: Say): string {
  if (progress.isFinished) return say(describeFinish(progress));
  const tally = aside(say(describeWorld(progress, world)));
  if (progress.hasFinished(world)) {
    return lines(say('journey-world-finished', { world: titleOfWorld(world) }), tally);
  }
  if (progress.winsIn(world) === WINS_TO_GO_ON && progress.isOpen(world + 1)) {
    return lines(say('journey-world-opened', { world: titleOfWorld(world + 1) }), tally);
  }
  const gate = world === progress.lastOpenWorld && describeGate(progress);
  return lines(tally, aside(gate && say(gate)));
}
