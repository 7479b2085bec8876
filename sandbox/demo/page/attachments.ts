import type { AttachmentView } from '../protocol.js';
import { element } from './dom.js';
import { asVisitor } from './visit.js';

/** Discord shrinks a picture to fit this, and never enlarges one. */
const FRAME = { width: 550, height: 400 };

/** A picture that replaces another takes over its element, which shows the old until it loads. */
export function drawAttachments(container: Element, views: readonly AttachmentView[]): void {
  const spare = [...container.querySelectorAll('img')];
  container.replaceChildren(
    ...views.map((view) => (view.isPicture ? picture(view, spare.shift()) : file(view))),
  );
}

function picture(view: AttachmentView, image = element('img')): HTMLElement {
  const { filename, description = filename, dimensions } = view;
  const href = asVisitor(view.path);
  Object.assign(image, { src: href, alt: description });
  const shape = dimensions ? `${dimensions.width} / ${dimensions.height}` : '';
  const fitting =
    dimensions &&
    Math.min(dimensions.width, FRAME.width, (FRAME.height * dimensions.width) / dimensions.height);
  Object.assign(image.style, { aspectRatio: shape, width: fitting ? `${fitting}px` : '' });
  return element('a', { href, target: '_blank', className: 'picture' }, image);
}

function file({ path, filename, size }: AttachmentView): HTMLElement {
  const link = element('a', { href: asVisitor(path), download: filename }, filename);
  const length = element('small', {}, `${size.toLocaleString('en')} bytes`);
  return element('p', { className: 'file' }, link, length);
}
