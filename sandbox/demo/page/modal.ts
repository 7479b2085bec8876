import type { InputView, ModalView } from '../protocol.js';
import { openDialog } from './dialog.js';
import { button, element } from './dom.js';

export function askInModal(modal: ModalView, onSubmit: (values: string[]) => void): void {
  const fields = modal.inputs.map(field);
  const form = element(
    'form',
    { method: 'dialog', onsubmit: () => onSubmit(fields.map(({ input }) => input.value)) },
    element('h2', {}, modal.title),
    ...fields.map(({ label }) => label),
    element(
      'footer',
      {},
      button('button secondary', 'Cancel', () => dialog.close()),
      element('button', { className: 'button primary' }, 'Submit'),
    ),
  );
  const dialog = openDialog('modal', modal.title, form);
}

function field(view: InputView) {
  const { required, maxLength, placeholder = '', description = '' } = view;
  const input = element(view.multiline ? 'textarea' : 'input', {
    required,
    maxLength,
    placeholder,
    autocapitalize: 'off',
  });
  const label = element('label', {}, view.label, element('small', {}, description), input);
  return { input, label };
}
