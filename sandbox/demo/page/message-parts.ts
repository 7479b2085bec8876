import type { MessageView, Named } from '../protocol.js';
import { element } from './dom.js';
import { mention } from './references.js';
import { cast } from './visit.js';

export function avatar({ id, name }: Named): HTMLElement {
  const initials = name.replace(/(\S)\S*\s*/gu, '$1');
  const made = element('span', { className: 'avatar', ariaHidden: 'true' }, initials);
  made.dataset.member = String(cast.members.findIndex((each) => each.id === id));
  return made;
}

export function causeLine({ cause }: MessageView): HTMLElement[] {
  if (!cause) return [];
  const words = [element('b', {}, cause.member.name), ' used ', mention(cause.command)];
  return [element('p', { className: 'cause' }, ...words)];
}

export function byline({ author, invokerId, postedAt }: MessageView): HTMLElement[] {
  return [
    element('b', {}, author.name),
    ...(invokerId ? [element('span', { className: 'app-tag' }, 'APP')] : []),
    element('time', {}, new Date(postedAt).toLocaleTimeString([], { timeStyle: 'short' })),
  ];
}

export function thinking({ author }: MessageView): HTMLElement {
  return element('p', { className: 'thinking' }, `${author.name} is thinking…`);
}
