import type { Action, FeedEvent, Outcome } from '../protocol.js';
import { byId } from './dom.js';
import { asVisitor } from './visit.js';

const RETRY_MS = 1000;

const offline = byId('offline', HTMLElement);
let feed: EventSource | undefined;
let retry: number | undefined;
let listener: (event: FeedEvent) => void = () => {};

export async function send(action: Action, file?: File): Promise<Outcome> {
  const body = new FormData();
  body.set('action', JSON.stringify(action));
  if (file) body.set('file', file);
  try {
    const response = await fetch(asVisitor('/actions'), { method: 'POST', body });
    return response.ok ? await response.json() : { kind: 'failed', reason: await response.text() };
  } catch {
    onLost();
    return { kind: 'failed', reason: '' };
  }
}

/** Follows the visitor's channel, in place of whichever was followed before. */
export function follow(onEvent: (event: FeedEvent) => void): void {
  hangUp();
  listener = onEvent;
  feed = new EventSource(asVisitor('/events'));
  feed.onopen = () => offline.replaceChildren();
  feed.onmessage = ({ data }) => onEvent(JSON.parse(data));
  feed.onerror = onLost;
}

/** The fault is told in one place, and only until the feed is back. */
function onLost(): void {
  hangUp();
  offline.textContent ||= 'The demo is not answering. Is it still running?';
  retry = window.setTimeout(follow, RETRY_MS, listener);
}

function hangUp(): void {
  feed?.close();
  clearTimeout(retry);
}
