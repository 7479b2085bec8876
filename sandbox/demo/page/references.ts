import { type Child, element } from './dom.js';
import { cast } from './visit.js';

const UNITS = [
  ['year', 365 * 86_400],
  ['month', 30 * 86_400],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
] as const;

const DATE_STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: 'short' },
  T: { timeStyle: 'medium' },
  d: { dateStyle: 'short' },
  D: { dateStyle: 'long' },
  f: { dateStyle: 'long', timeStyle: 'short' },
  F: { dateStyle: 'full', timeStyle: 'short' },
};

export function mention(text: string): HTMLElement {
  return element('span', { className: 'mention' }, text);
}

export function memberName(id: string): string {
  return `@${cast.members.find((each) => each.id === id)?.name ?? 'unknown-user'}`;
}

export function channelName(id: string): string {
  return `#${cast.channels.find((each) => each.id === id)?.name ?? 'unknown'}`;
}

/** It points into this page, so that following it never leaves for the real Discord. */
export function messageLink(channelId: string, messageId: string, ...label: Child[]): HTMLElement {
  return element('a', { href: `#${channelId}/${messageId}` }, ...label);
}

export function onMessageLink(jump: (channelId: string, messageId: string) => void): void {
  document.addEventListener('click', (event) => {
    const link = event.target instanceof Element ? event.target.closest('a') : null;
    const [, channelId, messageId] = link?.hash.match(/^#(\d+)\/(\d+)$/) ?? [];
    if (!channelId || !messageId) return;
    event.preventDefault();
    jump(channelId, messageId);
  });
}

export function timestamp(unixSeconds: number, style: string): HTMLElement {
  const date = new Date(unixSeconds * 1000);
  const text = style === 'R' ? fromNow(unixSeconds) : date.toLocaleString([], DATE_STYLES[style]);
  return element('time', { dateTime: date.toISOString(), title: date.toLocaleString() }, text);
}

function fromNow(unixSeconds: number): string {
  const seconds = unixSeconds - Date.now() / 1000;
  const [unit, length] = UNITS.find(([, each]) => Math.abs(seconds) >= each) ?? ['second', 1];
  return new Intl.RelativeTimeFormat('en').format(Math.round(seconds / length), unit);
}
