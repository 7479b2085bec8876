import { byId } from './dom.js';

const NEARLY_PX = 4;

const scroller = byId('scroller', HTMLElement);
let isAtEnd = true;
let lastTop = 0;
let lastHeight = 0;

export function scrollToEnd(): void {
  isAtEnd = true;
  scroller.scrollTop = scroller.scrollHeight;
  notePosition();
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

/** Only scrolling up leaves the end. The browser scrolls too, but only as the channel resizes. */
function notePosition(): void {
  const { scrollTop, scrollHeight, clientHeight } = scroller;
  if (scrollHeight - clientHeight - scrollTop < NEARLY_PX) isAtEnd = true;
  else if (scrollTop < lastTop && scrollHeight === lastHeight) isAtEnd = false;
  [lastTop, lastHeight] = [scrollTop, scrollHeight];
}
