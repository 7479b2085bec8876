export type Child = Node | string;

type Tag = keyof HTMLElementTagNameMap;

/** Strings become text nodes, so nothing that people write can turn into markup. */
export function element<T extends Tag>(
  tag: T,
  properties: Partial<HTMLElementTagNameMap[T]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[T] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

export function button(className: string, label: string, onclick: () => void): HTMLButtonElement {
  return element('button', { type: 'button', className, onclick }, label);
}

export function byId<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (found instanceof type) return found;
  throw new Error(`The page has no ${type.name} with the id ${id}.`);
}
