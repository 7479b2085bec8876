import type { APIAttachment } from 'discord.js';
import type { CommandRequest } from '../request.js';

/** The name to store for a file. Someone else's has none, since their `/forget` would miss it. */
export function storedNameOf(
  { options, caller }: CommandRequest,
  file: APIAttachment,
): string | null {
  const posted = options.target?.message;
  const isOwn =
    !posted ||
    (posted.author.id === caller.id && posted.attachments.some(({ id }) => id === file.id));
  return isOwn ? file.filename : null;
}
