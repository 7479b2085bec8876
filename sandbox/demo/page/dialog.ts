import { type Child, element } from './dom.js';

/** The browser keeps the focus inside it, closes it on Escape, and gives the focus back. */
export function openDialog(className: string, name: string, content: Child): HTMLDialogElement {
  const dialog = element('dialog', { className, ariaLabel: name }, content);
  dialog.onclose = () => dialog.remove();
  dialog.onpointerdown = ({ target }) => {
    const isOnBackdrop = target === dialog;
    if (isOnBackdrop) dialog.close();
  };
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
