import { openDialog } from './dialog.js';
import { button, element } from './dom.js';

export interface MenuItem {
  readonly label: string;
  choose(): void;
}

/** Opens under the button that asked for it, and stays on the screen. */
export function openMenu(opener: HTMLElement, name: string, items: readonly MenuItem[]): void {
  const buttons = items.map(({ label, choose }) =>
    button('', label, () => {
      menu.close();
      choose();
    }),
  );
  const content = buttons.length > 0 ? buttons : [element('p', {}, 'Nothing to choose')];
  const menu = openDialog('menu', name, element('div', {}, ...content));
  const { bottom, right } = opener.getBoundingClientRect();
  menu.style.top = `${Math.min(bottom + 4, innerHeight - menu.offsetHeight)}px`;
  menu.style.left = `${Math.max(0, right - menu.offsetWidth)}px`;
}
