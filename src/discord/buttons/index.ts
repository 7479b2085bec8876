import type { APIMessageComponentInteraction, APIModalSubmitInteraction } from 'discord.js';
import { Refusal } from '../../refusal.js';
import type { Caller } from '../../sessions/caller.js';
import { openDaily } from '../open-board.js';
import type { Handled, PressHandlers } from '../request.js';
import type { Services } from '../services.js';
import { parseButtonId } from '../views/button-id.js';
import { reviewView } from '../views/daily-views.js';
import { erasedView } from '../views/forget-views.js';
import { isEphemeral, type Reply } from '../wire/reply.js';
import { GAME_BUTTONS } from './game.js';
import { RUN_BUTTONS } from './run.js';

const UNKNOWN_BUTTON = new Refusal(
  'That button is not one that this bot knows. Start anew with `/maze` or `/solve`.',
);

const HANDLERS: Record<string, PressHandlers> = {
  game: GAME_BUTTONS,
  run: RUN_BUTTONS,
  daily: {
    play: openDaily,
    async yesterday({ sessions, caller, reply }) {
      await reply.send(reviewView(await sessions.dailies.yesterday(caller)), true);
      return undefined;
    },
  },
  forget: {
    async erase({ sessions, caller, reply, boards, board }) {
      const view = erasedView(await sessions.forget(caller.id));
      await boards.writerOf(board.id).answer(reply, { ...view, revision: 0 });
      return undefined;
    },
  },
};

const BY_NAME = new Map(
  Object.entries(HANDLERS).flatMap(([subject, handlers]) =>
    Object.entries(handlers).map(([action, handler]) => [`${subject}:${action}`, handler]),
  ),
);

export type PressInteraction = APIMessageComponentInteraction | APIModalSubmitInteraction;

/** Hands a press, or a modal that one opened, to the handler that its id names. */
export async function handlePress(
  { data, message: board }: PressInteraction,
  caller: Caller,
  reply: Reply,
  services: Services,
): Handled {
  const button = parseButtonId(data.custom_id);
  const handler = button && BY_NAME.get(`${button.subject}:${button.action}`);
  if (!handler || !board) return UNKNOWN_BUTTON;
  const isPrivate = isEphemeral(board);
  return handler({
    caller,
    reply,
    board,
    id: button.id,
    isPrivate,
    text: typedInto(data),
    ...services,
  });
}

function typedInto(data: PressInteraction['data']): string {
  const [field] = 'components' in data ? data.components : [];
  const input = field && 'component' in field ? field.component : undefined;
  return input && 'value' in input ? String(input.value) : '';
}
