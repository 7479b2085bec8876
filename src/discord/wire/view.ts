import {
  type APIActionRowComponent,
  type APIButtonComponentWithCustomId,
  type APIMessage,
  type APIStringSelectComponent,
  MessageFlags,
} from 'discord.js';
import type { Picture } from '../../looks/picture/picture.js';

export type Button = APIButtonComponentWithCustomId;
export type Menu = APIStringSelectComponent;
/** Up to five buttons, or one menu. */
export type Row = APIActionRowComponent<Button | Menu>;

/** A message as it should look. */
export interface View {
  readonly content: string;
  readonly rows?: Row[];
  readonly picture?: Picture;
  /** Goes after `picture`, and only with it. */
  readonly secondPicture?: Picture;
  /** Takes the place of `content` where the picture is refused or fails. */
  readonly contentWithoutPicture?: string;
  /** With no picture of its own, it leaves the message's files alone. Any other view drops them. */
  readonly keepsFiles?: boolean;
  /** The files to keep. The board's writer fills it in, where it knows them. */
  readonly fileIds?: readonly string[];
}

/** The view of a game or run. Of two views of one board, the higher revision is the newer. */
export interface BoardView extends View {
  readonly revision: number;
  /** For a game: how many presses had changed its position. */
  readonly turns?: number;
}

/** What is shown in place of a view whose picture can't be sent. */
export function withoutPicture(view: View): View {
  if (!view.picture) return view;
  return { ...view, picture: undefined, content: view.contentWithoutPicture ?? view.content };
}

/** Every message passes through here, so none can ping. Its picture travels beside it. */
export function messageOf(view: View, flags?: number) {
  const { content, rows: components = [] } = view;
  const attachments = attachmentsOf(view);
  return { content, components, allowed_mentions: { parse: [] }, flags, attachments };
}

/** Every file that the message is to have. An edit that sends no list changes none. */
function attachmentsOf(view: View) {
  if (view.keepsFiles && !view.picture) return view.fileIds?.map((id) => ({ id }));
  return picturesOf(view).map(({ name, alt }, index) => ({
    id: String(index),
    filename: name,
    description: alt,
  }));
}

export function picturesOf({ picture, secondPicture }: View): Picture[] {
  return picture ? [picture, secondPicture].filter((each) => each !== undefined) : [];
}

export function fileIdsOf(message?: APIMessage): string[] | undefined {
  return message?.attachments?.map(({ id }) => id);
}

export function flagsFor(isPrivate: boolean): MessageFlags | undefined {
  return isPrivate ? MessageFlags.Ephemeral : undefined;
}
