import type { AttachmentView, MessageView, Named } from '../protocol.js';
import { element } from './dom.js';
import { mention } from './references.js';
import { asVisitor, cast } from './visit.js';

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

export function byline({ author, byApp, postedAt }: MessageView): HTMLElement[] {
  return [
    element('b', {}, author.name),
    ...(byApp ? [element('span', { className: 'app-tag' }, 'APP')] : []),
    element('time', {}, new Date(postedAt).toLocaleTimeString([], { timeStyle: 'short' })),
  ];
}

export function thinking({ author }: MessageView): HTMLElement {
  return element('p', { className: 'thinking' }, `${author.name} is thinking…`);
}

export function attachment(view: AttachmentView): HTMLElement {
  const { filename, description = filename, size } = view;
  const href = asVisitor(view.path);
  if (view.isPicture) {
    const picture = element('img', { src: href, alt: description });
    return element('a', { href, target: '_blank', className: 'picture' }, picture);
  }
  const link = element('a', { href, download: filename }, filename);
  const length = element('small', {}, `${size.toLocaleString('en')} bytes`);
  return element('p', { className: 'file' }, link, length);
}
