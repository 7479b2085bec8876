import type { Post, PostStore } from '../storage/post-store.js';

/** After this, the process that was posting is taken to have died. A token lasts no longer. */
const CLAIM_MS = 15 * 60_000;

/** Puts up a message, and tells whether the whole channel can now see it. */
export type Publish<Args extends unknown[] = []> = (...args: Args) => Promise<boolean>;

/** False if the message is up already, or on its way. One that fails is left for the next try. */
export async function postOnce(
  posts: PostStore,
  post: Post,
  now: number,
  publish: Publish,
): Promise<boolean> {
  if (!(await posts.claim(post, now, now + CLAIM_MS))) return false;
  let isPosted = false;
  try {
    isPosted = await publish();
  } finally {
    await posts.settle(post, isPosted);
  }
  return true;
}
