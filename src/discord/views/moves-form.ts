import {
  type APIModalInteractionResponseCallbackData,
  ComponentType,
  TextInputStyle,
} from 'discord.js';
import type { SavedGame } from '../../domain/saved.js';
import { gameScene } from '../../engine/game/game-scene.js';
import { partsOf } from '../../engine/puzzles/pieces.js';
import { describeWindow } from '../../looks/bearing.js';
import { textLook } from '../../looks/text.js';
import { wordsLook } from '../../looks/words.js';
import type { Say } from '../../words/say.js';
import { makeButtonId } from './button-id.js';
import { aside, lines } from './parts.js';

/** It shows the maze, since on a phone the form hides the board. `kept` is text to offer again. */
export function movesForm(
  game: SavedGame,
  say: Say,
  kept?: string,
): APIModalInteractionResponseCallbackData {
  const scene = gameScene(game);
  const { grid, key, window } = (game.look === 'words' ? wordsLook : textLook)(scene, say);
  const where = describeWindow(scene, window);
  const kind =
    (['cat', 'ice'] as const).find((part) => partsOf(game.maze).includes(part)) ?? 'maze';
  return {
    custom_id: makeButtonId({
      subject: 'game',
      action: 'moves',
      id: game.id,
      detail: String(game.turns),
    }),
    title: say('form-title'),
    components: [
      {
        type: ComponentType.TextDisplay,
        content: lines(grid, aside(key), aside(where && say(where))),
      },
      {
        type: ComponentType.Label,
        label: say('form-label'),
        description: say('form-description', { kind }),
        component: {
          type: ComponentType.TextInput,
          custom_id: 'moves',
          style: TextInputStyle.Short,
          placeholder: say('form-placeholder'),
          value: kept,
        },
      },
    ],
  };
}
