import type { Action } from '../protocol.js';
import { send } from './api.js';
import { byId } from './dom.js';
import { askInModal } from './modal.js';

export const notice = byId('notice', HTMLElement);

/** Sees an action through, with any modal that it opens. Gives false if it failed. */
export async function interact(
  action: Action,
  { file, failure = notice }: { file?: File; failure?: HTMLElement } = {},
): Promise<boolean> {
  failure.textContent = '';
  const outcome = await send(action, file);
  if (outcome.kind === 'failed') failure.textContent = outcome.reason;
  if (outcome.kind === 'modal') {
    const modalId = outcome.modal.id;
    askInModal(outcome.modal, (values) => {
      void interact({ kind: 'submit', modalId, values }, { failure });
    });
  }
  return outcome.kind !== 'failed';
}
