import { type Child, element } from './dom.js';
import { cast, visit } from './visit.js';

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

export function commandLink(name: string): HTMLElement {
  return element('button', { type: 'button', className: 'mention', value: name }, `/${name}`);
}

export function onCommandLink(choose: (name: string) => void): void {
  document.addEventListener('click', ({ target }) => {
    if (target instanceof HTMLButtonElement && target.matches('.mention')) choose(target.value);
  });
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
  const properties = { dateTime: date.toISOString(), title: date.toLocaleString() };
  if (style === 'R')
    return element('time', { ...properties, className: 'relative' }, fromNow(date));
  return element('time', properties, date.toLocaleString(visit.language.id, DATE_STYLES[style]));
}

/** Discord counts a relative time down by itself, with no edit. */
export function keepTimesFresh(): void {
  setInterval(() => {
    for (const time of document.querySelectorAll<HTMLTimeElement>('time.relative')) {
      time.textContent = fromNow(new Date(time.dateTime));
    }
  }, 1000);
}

function fromNow(date: Date): string {
  const seconds = (date.getTime() - Date.now()) / 1000;
  const [unit, length] = UNITS.find(([, each]) => Math.abs(seconds) >= each) ?? ['second', 1];
  return new Intl.RelativeTimeFormat(visit.language.id).format(Math.round(seconds / length), unit);
}
