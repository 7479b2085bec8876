import type { APIMessageComponentInteraction, APIModalSubmitInteraction } from 'discord.js';
import { Problem } from '../../engine/phrase.js';
import { CHALLENGE_BUTTONS } from '../challenges/buttons.js';
import { DAILY_BUTTONS, shareResult } from '../daily/buttons.js';
import { DRAFT_BUTTONS } from '../drafts/buttons.js';
import { JOURNEY_BUTTONS } from '../journey/buttons.js';
import { RACE_BUTTONS } from '../races/race-buttons.js';
import type { Handled, PressHandler, PressHandlers, Request } from '../request.js';
import { parseButtonId } from '../views/button-id.js';
import { isEphemeral } from '../wire/outbox.js';
import { AFTER_GAME_BUTTONS } from './after-game.js';
import { DESCRIBE_BUTTONS } from './describe.js';
import { FORGET_BUTTONS } from './forget.js';
import { GAME_BUTTONS } from './game.js';
import { GUESS_BUTTONS } from './guess.js';
import { HELP_BUTTONS } from './help.js';
import { RUN_BUTTONS } from './run.js';

/** By the subject that a button's id begins with. */
const HANDLERS: Record<string, PressHandlers[]> = {
  game: [GAME_BUTTONS, AFTER_GAME_BUTTONS, DESCRIBE_BUTTONS, { share: shareResult }],
  run: [RUN_BUTTONS],
  race: [RACE_BUTTONS],
  journey: [JOURNEY_BUTTONS],
  challenge: [CHALLENGE_BUTTONS],
  daily: [DAILY_BUTTONS],
  draft: [DRAFT_BUTTONS],
  guess: [GUESS_BUTTONS],
  help: [HELP_BUTTONS],
  forget: [FORGET_BUTTONS],
};

const BY_NAME = new Map(
  Object.entries(HANDLERS).flatMap(([subject, groups]) =>
    groups
      .flatMap(Object.entries<PressHandler>)
      .map(([action, handler]) => [`${subject}:${action}`, handler]),
  ),
);

export type PressInteraction = APIMessageComponentInteraction | APIModalSubmitInteraction;

/** Hands a press, or a form that one opened, to the handler that its id names. */
export function handlePress({ data, message: board }: PressInteraction, request: Request): Handled {
  const button = parseButtonId(data.custom_id);
  const handler = button && BY_NAME.get(`${button.subject}:${button.action}`);
  if (!handler || !board) return Promise.resolve(new Problem('unknown-button'));
  return handler(
    Object.assign(request, button, { board, isPrivate: isEphemeral(board), text: textOf(data) }),
  );
}

function textOf(data: PressInteraction['data']): string {
  if ('values' in data) return data.values[0] ?? '';
  const fields = 'components' in data ? data.components : [];
  const input = fields.find((field) => 'component' in field)?.component;
  return input && 'value' in input ? String(input.value) : '';
}
