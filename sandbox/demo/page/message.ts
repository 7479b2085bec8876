import type { MessageView } from '../protocol.js';
import { appsButton } from './apps-menu.js';
import { hasArrows, steer } from './arrow-keys.js';
import { drawAttachments } from './attachments.js';
import { drawRows } from './button-rows.js';
import { button, element } from './dom.js';
import { interact } from './interact.js';
import { markdown } from './markdown.js';
import { avatar, byline, causeLine, thinking } from './message-parts.js';
import { visit } from './visit.js';

/** One message in the channel. An edit redraws only the parts that it changes. */
export class ShownMessage {
  readonly article: HTMLElement;
  readonly #content = element('div', { className: 'content' });
  readonly #attachments = element('div', { className: 'attachments' });
  readonly #rows = element('div', { className: 'rows' });
  readonly #failure = element('p', { className: 'failure', role: 'alert' });
  #drawn?: MessageView;
  #lastPress: Promise<unknown> = Promise.resolve();
  #awaitsAnswer = false;
  /** The visitor asked for it, or has pressed one of its buttons. */
  #isTheirs: boolean;

  constructor(message: MessageView, dismiss: () => void) {
    this.#isTheirs = message.invokerId === visit.member.id;
    const privateNote = element(
      'p',
      { className: 'private-note' },
      'Only you can see this · ',
      button('link', 'Dismiss message', dismiss),
    );
    this.article = element(
      'article',
      { tabIndex: -1, ariaLabel: `Message from ${message.author.name}` },
      ...causeLine(message),
      avatar(message.author),
      element('header', {}, ...byline(message), appsButton(message.id)),
      this.#content,
      this.#attachments,
      this.#rows,
      this.#failure,
      ...(message.isPrivate ? [privateNote] : []),
    );
    this.article.classList.toggle('private', message.isPrivate);
    this.draw(message);
  }

  /** Its words without its grid of characters or emoji, which is noise when read aloud. */
  get spokenText(): string {
    const blocks = [...this.#content.querySelectorAll(':scope > :not(pre)')];
    return blocks
      .map((block) => block.textContent)
      .filter((text) => /[\p{L}\p{N}]/u.test(text))
      .join('\n');
  }

  /** Gives true if the visitor is waiting for this edit, which frames of an animation are not. */
  draw(message: MessageView): boolean {
    const before = this.#drawn;
    const hadFocus = this.article.contains(document.activeElement);
    const hadArrows = hasArrows(this.article);
    // A first board's rules go for good, and their room is better given back to the screen.
    const hasShed = linesOf(before) - linesOf(message) > 1;
    this.#holdHeight(message.rows.length > 0 && shapeOf(message) === shapeOf(before) && !hasShed);
    if (message.content !== before?.content || message.loading !== before.loading) {
      const blocks = message.loading ? [thinking(message)] : markdown(message.content);
      this.#content.replaceChildren(...blocks);
    }
    if (attachedPaths(message) !== attachedPaths(before)) {
      drawAttachments(this.#attachments, message.attachments);
    }
    drawRows(this.#rows, message.rows, (customId, value) =>
      this.#press(message.id, customId, value),
    );
    if (this.#isTheirs && !hadArrows && hasArrows(this.article)) steer(this.article);
    if (hadFocus && !this.article.querySelector(':focus:not(:disabled)')) {
      this.article.focus({ preventScroll: true });
    }
    const wasAwaited = this.#awaitsAnswer;
    this.#awaitsAnswer = message.loading;
    this.#drawn = message;
    return wasAwaited;
  }

  /** While its shape stays, its text never shrinks: a line that came and went would shake it. */
  #holdHeight(shouldHold: boolean): void {
    const { style } = this.#content;
    style.minHeight = shouldHold ? `${this.#content.getBoundingClientRect().height}px` : '';
  }

  /** Presses wait their turn, since requests sent together can arrive in any order. */
  #press(messageId: string, customId: string, value?: string): void {
    this.#isTheirs = true;
    if (hasArrows(this.article)) steer(this.article);
    this.#lastPress = this.#lastPress.then(() => {
      this.#awaitsAnswer = true;
      return interact({ kind: 'press', messageId, customId, value }, { failure: this.#failure });
    });
  }
}

/** It changes with a board's buttons or its look, but not from one move to the next. */
function shapeOf(message?: MessageView): string {
  return [
    message?.rows.length,
    message?.attachments.length,
    message?.content.includes('```'),
  ].join();
}

function attachedPaths(message?: MessageView): string | undefined {
  return message?.attachments.map(({ path }) => path).join();
}

function linesOf(message: MessageView | undefined): number {
  return message?.content.split('\n').length ?? 0;
}
