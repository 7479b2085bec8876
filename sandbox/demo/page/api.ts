import type { Action, FeedEvent, Outcome } from '../protocol.js';
import { asVisitor } from './visit.js';

export const OFFLINE = 'The demo is not answering. Is it still running?';

export async function send(action: Action, file?: File): Promise<Outcome> {
  const body = new FormData();
  body.set('action', JSON.stringify(action));
  if (file) body.set('file', file);
  try {
    const response = await fetch(asVisitor('/actions'), { method: 'POST', body });
    return response.ok ? await response.json() : { kind: 'failed', reason: await response.text() };
  } catch {
    return { kind: 'failed', reason: OFFLINE };
  }
}

let feed: EventSource | undefined;

/** Follows the visitor's channel, in place of whichever was followed before. */
export function follow(onEvent: (event: FeedEvent) => void, onLost: () => void): void {
  feed?.close();
  feed = new EventSource(asVisitor('/events'));
  feed.onmessage = ({ data }) => onEvent(JSON.parse(data));
  feed.onerror = onLost;
}
