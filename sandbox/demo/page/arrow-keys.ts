// Without the variation selector, which an emoji may or may not carry.
const ARROWS = new Map([
  ['ArrowUp', '⬆'],
  ['ArrowDown', '⬇'],
  ['ArrowLeft', '⬅'],
  ['ArrowRight', '➡'],
]);

export function pressArrowButton(event: KeyboardEvent): void {
  const arrow = ARROWS.get(event.key);
  if (!arrow || isMeantForSomethingElse(event)) return;
  const newest = [...document.querySelectorAll('article')].findLast((message) =>
    [...ARROWS.values()].every((each) => buttonWith(message, each)),
  );
  if (!newest) return;
  event.preventDefault();
  buttonWith(newest, arrow)?.click();
}

function isMeantForSomethingElse(event: KeyboardEvent): boolean {
  const isTyping = event.target instanceof HTMLTextAreaElement && event.target.value !== '';
  const isShortcut = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  return isTyping || isShortcut || document.querySelector('dialog[open]') !== null;
}

function buttonWith(message: Element, emoji: string): HTMLButtonElement | null {
  return message.querySelector(`button[data-emoji^="${emoji}"]`);
}
