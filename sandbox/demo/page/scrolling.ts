import { byId } from './dom.js';

const NEARLY_PX = 4;

const scroller = byId('scroller', HTMLElement);
let isAtEnd = true;
let lastTop = 0;

export function scrollToEnd(): void {
  isAtEnd = true;
  scroller.scrollTop = scroller.scrollHeight;
  lastTop = scroller.scrollTop;
}

export function scrollTo(target: HTMLElement): void {
  target.scrollIntoView({ block: 'start' });
  notePosition();
}

/** At the end of the channel, an edit grows upward, so that buttons stay under the thumb. */
export function holdEndInView(): void {
  const observer = new ResizeObserver(() => {
    if (isAtEnd) scrollToEnd();
  });
  observer.observe(scroller);
  observer.observe(byId('channel', HTMLElement));
  scroller.addEventListener('scroll', notePosition);
}

/** Only scrolling up leaves the end. A picture that loads moves the end, but not the visitor. */
function notePosition(): void {
  const { scrollTop, scrollHeight, clientHeight } = scroller;
  if (scrollHeight - clientHeight - scrollTop < NEARLY_PX) isAtEnd = true;
  else if (scrollTop < lastTop) isAtEnd = false;
  lastTop = scrollTop;
}
