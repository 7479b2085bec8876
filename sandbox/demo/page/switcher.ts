import type { Named } from '../protocol.js';
import { button } from './dom.js';

/**
 * Adds a button for each choice, and gives a function that marks the current one.
 * A select or radio buttons would keep the arrow keys for themselves.
 */
export function switcher(
  group: HTMLElement,
  choices: readonly Named[],
  choose: (choice: Named) => void,
): (current: Named) => void {
  const buttons = new Map(choices.map((each) => [each, button('', each.name, () => choose(each))]));
  group.append(...buttons.values());
  return (current) => {
    for (const [choice, each] of buttons) each.ariaPressed = String(choice === current);
  };
}
