import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  MessageFlags,
} from 'discord.js';
import type { Picture } from '../../looks/picture/picture.js';

export type Button = APIButtonComponentWithCustomId;
export type Row = APIActionRowComponent<Button>;

/** A message as it should look. */
export interface View {
  readonly content: string;
  readonly rows?: Row[];
  readonly picture?: Picture;
  /** Takes the place of `content` where the picture is refused or fails. */
  readonly contentWithoutPicture?: string;
  /** With no picture of its own, it leaves the message's files alone. Any other view drops them. */
  readonly keepsFiles?: boolean;
}

/** The view of a game or run. Of two views of one board, the higher revision is the newer. */
export interface BoardView extends View {
  readonly revision: number;
}

/** What is shown in place of a view whose picture can't be sent. */
export function withoutPicture(view: View): View {
  if (!view.picture) return view;
  return { ...view, picture: undefined, content: view.contentWithoutPicture ?? view.content };
}

/** Every message passes through here, so none can ping. Its picture travels beside it. */
export function messageOf({ content, rows = [], picture, keepsFiles }: View, flags?: number) {
  // Discord keeps a message's old files unless it is sent a list that leaves them out.
  const listed = picture ? [{ id: '0', filename: picture.name, description: picture.alt }] : [];
  const attachments = picture || !keepsFiles ? listed : undefined;
  return { content, components: rows, allowed_mentions: { parse: [] }, flags, attachments };
}

export function flagsFor(isPrivate: boolean): MessageFlags | undefined {
  return isPrivate ? MessageFlags.Ephemeral : undefined;
}

const encodedRows = new WeakMap<Row[], Uint8Array>();
/** `Buffer.from` would give a piece of a shared block, and keeping that keeps the whole block. */
const encoder = new TextEncoder();

/**
 * `messageOf` as JSON, between two texts. The buttons are most of it, and a board's next frame has
 * the same ones.
 */
export function messageJsonOf(view: View, before = '', after = ''): Buffer {
  const { components, ...rest } = messageOf(view);
  const rows = encodedRows.get(components) ?? encoder.encode(JSON.stringify(components));
  encodedRows.set(components, rows);
  const head = `${before}${JSON.stringify(rest).slice(0, -1)},"components":`;
  return Buffer.concat([Buffer.from(head), rows, Buffer.from(`}${after}`)]);
}
