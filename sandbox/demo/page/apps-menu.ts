import { button } from './dom.js';
import { interact } from './interact.js';
import { openMenu } from './menu.js';
import { visit } from './visit.js';

export function appsButton(messageId: string): HTMLButtonElement {
  const itemFor = (name: string) => ({
    label: name,
    choose: () => interact({ kind: 'messageCommand', name, messageId }),
  });
  const opener = button('apps', 'Apps', () => {
    openMenu(opener, 'Apps', visit.commands.onMessages.map(itemFor));
  });
  opener.ariaHasPopup = 'dialog';
  return opener;
}
