import { openDialog } from './dialog.js';
import { button, element } from './dom.js';
import { interact } from './interact.js';
import { visit } from './visit.js';

export function appsButton(messageId: string): HTMLButtonElement {
  const opener = button('apps', 'Apps', () => openMenu(opener, messageId));
  opener.ariaHasPopup = 'dialog';
  return opener;
}

function openMenu(opener: HTMLElement, messageId: string): void {
  const items = visit.commands.onMessages.map((name) =>
    button('', name, () => {
      menu.close();
      void interact({ kind: 'messageCommand', name, messageId });
    }),
  );
  const content = items.length > 0 ? items : [element('p', {}, 'No message commands')];
  const menu = openDialog('menu', 'Apps', element('div', {}, ...content));
  const { bottom, right } = opener.getBoundingClientRect();
  menu.style.top = `${Math.min(bottom + 4, innerHeight - menu.offsetHeight)}px`;
  menu.style.left = `${right - menu.offsetWidth}px`;
}
