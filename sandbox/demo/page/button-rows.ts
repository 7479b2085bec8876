import type { ButtonView, MenuView, MessageView } from '../protocol.js';
import { element } from './dom.js';

const BLANK = /^[\s\p{Default_Ignorable_Code_Point}\u2800]*$/u;

/** Reuses the buttons that are there: a new one would lose the focus, and a click half made. */
export function drawRows(
  container: Element,
  rows: MessageView['rows'],
  press: (customId: string, value?: string) => void,
): void {
  reuseChildren(container, 'div', rows, (row, view) => {
    const [menus, buttons] = 'options' in view ? [[view], []] : [[], view];
    reuseChildren(row, 'button', buttons, (button, each) => {
      drawButton(button, each);
      button.onclick = () => press(each.customId);
    });
    reuseChildren(row, 'select', menus, (select, each) => {
      drawMenu(select, each);
      select.onchange = () => press(each.customId, select.value);
    });
  });
}

function drawMenu(select: HTMLSelectElement, view: MenuView): void {
  const choices = [{ name: view.placeholder, value: '' }, ...view.options];
  reuseChildren(select, 'option', choices, (option, { name, value }) => {
    Object.assign(option, { textContent: name, value, disabled: !value, hidden: !value });
  });
  select.className = 'select';
  select.ariaLabel = view.placeholder;
  select.disabled = view.disabled;
  select.value = view.chosen;
}

function drawButton(button: HTMLButtonElement, view: ButtonView): void {
  const label = BLANK.test(view.label) ? '' : view.label;
  const text = `${view.emoji} ${label}`.trim();
  if (button.textContent !== text) button.textContent = text;
  button.className = `button ${view.style}`;
  button.classList.toggle('wordless', !label);
  button.disabled = view.disabled;
  button.dataset.emoji = view.emoji;
  button.ariaHidden = String(view.disabled && !text);
}

function reuseChildren<Tag extends 'div' | 'button' | 'select' | 'option', Item>(
  parent: Element,
  tag: Tag,
  items: readonly Item[],
  draw: (child: HTMLElementTagNameMap[Tag], item: Item) => void,
): void {
  const children = [...parent.getElementsByTagName(tag)];
  for (const spare of children.slice(items.length)) spare.remove();
  for (const [index, item] of items.entries()) {
    draw(children[index] ?? parent.appendChild(element(tag)), item);
  }
}
