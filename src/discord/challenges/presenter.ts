import { ButtonStyle } from 'discord.js';
import type { Try } from '../../domain/challenges/challenge.js';
import { isSpoiled } from '../../engine/game/spoiler.js';
import { type Phrase, phrase } from '../../engine/phrase.js';
import type { Say } from '../../words/say.js';
import type { Presenter } from '../modes/presenter.js';
import { describeSpoilers } from '../views/game-status.js';
import { gameView } from '../views/game-view.js';
import { buttonsFor, lines, row } from '../views/parts.js';
import { redrawCard } from './cards.js';
import { scoreIn } from './words.js';

/** Another try may follow, so no board of one shows par, the rat or what the fog hides. */
export const tryPresenter: Presenter<Try> = {
  async view({ services, caller }, game, say, moment) {
    const { mode, status } = game;
    const again = buttonsFor('challenge', mode.challengeId);
    const best = status === 'won' ? await services.tries.bestBeside(game) : undefined;
    const isRemoved = await services.members.isRemoved(caller.guildId, caller.id);
    return gameView(game, say, moment, {
      title: say('challenge-title'),
      hidesPar: true,
      intro: [isSpoiled(game) && say('challenge-spoiled')],
      note: say(noteOn(game, isRemoved)),
      status: status === 'won' ? describeWin(game, best, say) : undefined,
      quitQuestion: say('challenge-question-quit'),
      rowsWhenOver: () => [row(again('again', say('button-play-again'), ButtonStyle.Primary))],
    });
  },

  async afterPress(request, { status, mode }) {
    if (status === 'won') await redrawCard(request, mode.challengeId);
  },
};

function noteOn(game: Try, isRemoved: boolean): Phrase {
  const isInPlay = game.status === 'playing';
  if (isRemoved) return phrase(isInPlay ? 'daily-off-briefly' : 'daily-off');
  if (isInPlay && isSpoiled(game)) return phrase('challenge-practice');
  return phrase('challenge-to-beat', { score: scoreIn(game.maze, game.mode.toBeat) });
}

function describeWin(game: Try, best: number | undefined, say: Say): string {
  const { maze, steps } = game;
  const score = scoreIn(maze, steps);
  return lines(
    `🎉 **${say('won')}**`,
    isSpoiled(game)
      ? say('challenge-not-counted', { score, helped: describeSpoilers(game, say) })
      : say(verdictOn(game, score)),
    best !== undefined &&
      (best < steps || isSpoiled(game)) &&
      say('challenge-best-kept', { score: scoreIn(maze, best) }),
  );
}

function verdictOn({ steps, mode: { toBeat } }: Try, score: Phrase): Phrase {
  if (steps === toBeat) return phrase('challenge-matched', { score });
  return phrase(steps < toBeat ? 'challenge-beaten' : 'challenge-not-beaten', { score });
}
