import type { MessageView } from '../protocol.js';
import { byId } from './dom.js';
import { ShownMessage } from './message.js';
import { scrollTo, scrollToEnd } from './scrolling.js';

const FLASH = { backgroundColor: ['#5865f255', 'transparent'] };

const list = byId('messages', HTMLElement);
const announcer = byId('announcer', HTMLElement);
const shown = new Map<string, ShownMessage>();
const dismissed = new Set<string>();

export function showHistory(messages: readonly MessageView[]): void {
  shown.clear();
  list.replaceChildren();
  for (const message of messages) append(message);
  scrollToEnd();
}

export function showMessage(message: MessageView): void {
  const known = shown.get(message.id);
  if (known) {
    if (known.draw(message)) announcer.textContent = known.spokenText;
    return;
  }
  const added = append(message);
  if (!added) return;
  announcer.textContent = `${message.author.name}: ${added.spokenText}`;
  scrollToEnd();
}

export function removeMessage(id: string): void {
  shown.get(id)?.article.remove();
  shown.delete(id);
}

/** Gives false if the visitor can't see that message. */
export function jumpTo(id: string): boolean {
  const article = shown.get(id)?.article;
  if (!article) return false;
  scrollTo(article);
  article.focus({ preventScroll: true });
  article.animate(FLASH, 1500);
  return true;
}

function append(message: MessageView): ShownMessage | undefined {
  if (dismissed.has(message.id)) return undefined;
  const added = new ShownMessage(message, () => {
    dismissed.add(message.id);
    removeMessage(message.id);
  });
  shown.set(message.id, added);
  list.append(added.article);
  return added;
}
