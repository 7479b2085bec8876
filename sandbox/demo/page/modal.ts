import type { InputView, ModalView } from '../protocol.js';
import { openDialog } from './dialog.js';
import { button, element } from './dom.js';
import { markdown } from './markdown.js';

export function askInModal(modal: ModalView, onSubmit: (values: string[]) => void): void {
  const parts = modal.parts.map((part) =>
    'markdown' in part
      ? element('div', { className: 'content' }, ...markdown(part.markdown))
      : field(part),
  );
  const inputs = parts.flatMap((part) => [
    ...part.querySelectorAll<HTMLInputElement>('input, textarea'),
  ]);
  const form = element(
    'form',
    { method: 'dialog', onsubmit: () => onSubmit(inputs.map(({ value }) => value)) },
    element('h2', {}, modal.title),
    ...parts,
    element(
      'footer',
      {},
      button('button secondary', 'Cancel', () => dialog.close()),
      element('button', { className: 'button primary' }, 'Submit'),
    ),
  );
  const dialog = openDialog('modal', modal.title, form);
}

function field(view: InputView): HTMLElement {
  const { required, maxLength, placeholder = '', description = '', value = '' } = view;
  const input = element(view.multiline ? 'textarea' : 'input', {
    required,
    maxLength,
    placeholder,
    value,
    autocapitalize: 'off',
  });
  if (input instanceof HTMLTextAreaElement) input.rows = Math.max(3, value.split('\n').length);
  return element('label', {}, view.label, element('small', {}, description), input);
}
