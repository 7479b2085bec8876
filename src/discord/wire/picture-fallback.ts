import type { Outcome } from './outcome.js';
import { blamesPicture, type Policy } from './policy.js';
import type { Token } from './token.js';
import { type View, withoutPicture } from './view.js';

/** Makes an attempt at sending the view that, once its picture has failed, sends only the text. */
export function withTextFallback<T>(
  view: View,
  token: Token,
  policy: Policy,
  send: (view: View) => Promise<Outcome<T>>,
): () => Promise<Outcome<T>> {
  if (!view.picture || !token.mayAttachFiles) return () => send(withoutPicture(view));
  let shown = view;
  return async () => {
    const outcome = await send(shown);
    if (!shown.picture || !blamesPicture(outcome, policy)) return outcome;
    shown = withoutPicture(view);
    return send(shown);
  };
}
