// Without the variation selector, which an emoji may or may not carry.
const ARROWS = new Map([
  ['ArrowUp', '⬆'],
  ['ArrowDown', '⬇'],
  ['ArrowLeft', '⬅'],
  ['ArrowRight', '➡'],
]);

let steered: Element | undefined;

/** The keys work this board from now on, and no other when its game ends. */
export function steer(board: Element): void {
  steered = board;
}

export function hasArrows(message: Element): boolean {
  return [...ARROWS.values()].every((each) => buttonWith(message, each));
}

export function pressArrowButton(event: KeyboardEvent): void {
  const arrow = ARROWS.get(event.key);
  if (!arrow || isMeantForSomethingElse(event)) return;
  if (!steered?.isConnected || !hasArrows(steered)) return;
  event.preventDefault();
  buttonWith(steered, arrow)?.click();
}

function isMeantForSomethingElse(event: KeyboardEvent): boolean {
  const isTyping = event.target instanceof HTMLTextAreaElement && event.target.value !== '';
  const isShortcut = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  const isChoosing = event.target instanceof HTMLSelectElement;
  return isTyping || isChoosing || isShortcut || document.querySelector('dialog[open]') !== null;
}

function buttonWith(message: Element, emoji: string): HTMLButtonElement | null {
  return message.querySelector(`button[data-emoji^="${emoji}"]`);
}
