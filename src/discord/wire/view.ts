import type { APIActionRowComponent, APIButtonComponentWithCustomId } from 'discord.js';
import type { Picture } from '../../render/picture/picture.js';

export type Button = APIButtonComponentWithCustomId;
export type Row = APIActionRowComponent<Button>;

/** A message as it should look. */
export interface View {
  readonly content: string;
  readonly rows?: Row[];
  readonly picture?: Picture;
}

/** The view of a game or run at a revision, by which an older one is told from a newer. */
export interface BoardView extends View {
  readonly revision: number;
}

/** Every message passes through here, so none can ping. */
export function encode({ content, rows = [], picture }: View, flags?: number) {
  const attachments = picture && [{ id: '0', filename: picture.name, description: picture.alt }];
  return {
    body: { content, components: rows, allowed_mentions: { parse: [] }, flags, attachments },
    files: picture && [{ name: picture.name, data: picture.bytes }],
  };
}
