// What the demo's server and its page say to each other. Types only, so that both can import it.

export interface Named {
  readonly id: string;
  readonly name: string;
}

export interface Cast {
  readonly members: readonly [Named, ...Named[]];
  readonly channels: readonly [Named, ...Named[]];
  /** Each id is one of Discord's locales. */
  readonly languages: readonly [Named, ...Named[]];
}

export interface Choice {
  readonly name: string;
  readonly value: string;
}

export interface OptionView {
  readonly name: string;
  readonly description: string;
  readonly takesFile: boolean;
  readonly autocomplete: boolean;
  readonly choices: readonly Choice[];
}

export interface SlashCommandView {
  readonly name: string;
  readonly description: string;
  readonly options: readonly OptionView[];
}

export interface CommandsView {
  readonly slash: readonly SlashCommandView[];
  readonly onMessages: readonly string[];
}

export interface ButtonView {
  readonly customId: string;
  readonly style: 'primary' | 'secondary' | 'success' | 'danger';
  readonly label: string;
  readonly emoji: string;
  readonly disabled: boolean;
}

export interface MenuView {
  readonly customId: string;
  readonly placeholder: string;
  readonly options: readonly Choice[];
  /** The value that it shows as chosen, or else empty. */
  readonly chosen: string;
  readonly disabled: boolean;
}

export type RowView = readonly ButtonView[] | MenuView;

export interface AttachmentView {
  readonly path: string;
  readonly filename: string;
  readonly size: number;
  readonly description?: string;
  readonly isPicture: boolean;
  /** In pixels, for the kinds of picture that the bot sends. */
  readonly dimensions?: { readonly width: number; readonly height: number };
}

export interface MessageView {
  readonly id: string;
  readonly author: Named;
  /** On the app's messages, the member whose command or press it answers. */
  readonly invokerId?: string;
  readonly postedAt: number;
  readonly cause?: { readonly member: Named; readonly command: string };
  readonly isPrivate: boolean;
  readonly loading: boolean;
  readonly content: string;
  readonly rows: readonly RowView[];
  readonly attachments: readonly AttachmentView[];
}

export interface InputView {
  readonly label: string;
  readonly description?: string;
  readonly placeholder?: string;
  readonly value?: string;
  readonly multiline: boolean;
  readonly required: boolean;
  readonly maxLength: number;
}

export interface ModalView {
  readonly id: string;
  readonly title: string;
  readonly parts: readonly (InputView | { readonly markdown: string })[];
}

export type FeedEvent =
  | { readonly kind: 'commands'; readonly commands: CommandsView }
  | { readonly kind: 'history'; readonly messages: readonly MessageView[] }
  | { readonly kind: 'message'; readonly message: MessageView }
  | { readonly kind: 'deleted'; readonly id: string };

/** Option values as they were typed. The server gives them their types. */
export type TypedOptions = Record<string, string>;

export type Action =
  | { kind: 'say'; content: string }
  | { kind: 'command'; name: string; options: TypedOptions }
  | { kind: 'autocomplete'; name: string; focused: string; text: string }
  | { kind: 'messageCommand'; name: string; messageId: string }
  | { kind: 'press'; messageId: string; customId: string; value?: string }
  | { kind: 'submit'; modalId: string; values: string[] };

export type Outcome =
  | { readonly kind: 'done' }
  | { readonly kind: 'failed'; readonly reason: string }
  | { readonly kind: 'choices'; readonly choices: readonly Choice[] }
  | { readonly kind: 'modal'; readonly modal: ModalView };
