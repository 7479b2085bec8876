import type { Button, Command, Menu, Modal, Rows } from '../discord/schemas.js';
import type { Message } from '../discord/world.js';
import { isOnMessages } from './commands.js';
import { dimensionsOf, pictureType } from './files.js';
import type {
  ButtonView,
  InputView,
  MenuView,
  MessageView,
  ModalView,
  RowView,
} from './protocol.js';

type Label = Extract<Modal['components'][number], { component: unknown }>;

const BUTTON_STYLES = { 1: 'primary', 2: 'secondary', 3: 'success', 4: 'danger' } as const;
const PARAGRAPH = 2;
const MOST_INPUT_LENGTH = 4000;
const SNOWFLAKE_EPOCH = Date.UTC(2015, 0);

export function messageView(message: Message, commands: readonly Command[]): MessageView {
  const { id, author, invoker, isPrivate, loading, content } = message;
  return {
    id,
    author,
    invokerId: invoker?.id,
    postedAt: SNOWFLAKE_EPOCH + Number(BigInt(id) >> 22n),
    cause: causeOf(message, commands),
    isPrivate,
    loading,
    content,
    rows: message.components.map(rowView),
    attachments: message.attachments.map(({ id: fileId, filename, size, description, bytes }) => ({
      path: `/attachments/${id}/${fileId}`,
      filename,
      size,
      description,
      isPicture: pictureType(filename) !== undefined,
      dimensions: dimensionsOf(bytes),
    })),
  };
}

export function modalView(id: string, { title, components }: Modal): ModalView {
  const parts = components.map((part) =>
    'component' in part ? inputView(part) : { markdown: part.content },
  );
  return { id, title, parts };
}

function inputView({ label, description, component }: Label): InputView {
  return {
    label,
    description,
    placeholder: component.placeholder,
    value: component.value,
    multiline: component.style === PARAGRAPH,
    required: component.required ?? true,
    maxLength: component.max_length ?? MOST_INPUT_LENGTH,
  };
}

function causeOf({ invoker, commandName }: Message, commands: readonly Command[]) {
  if (!invoker || !commandName) return undefined;
  const isOnMessage = isOnMessages(commands, commandName);
  return { member: invoker, command: isOnMessage ? commandName : `/${commandName}` };
}

function rowView({ components }: Rows[number]): RowView {
  const menu = components.find((each) => 'options' in each);
  return menu ? menuView(menu) : components.filter((each) => 'style' in each).map(buttonView);
}

function menuView({ custom_id, placeholder, options, disabled }: Menu): MenuView {
  return {
    customId: custom_id,
    placeholder: placeholder ?? 'Make a selection',
    options: options.map(({ emoji, label, description, value }) => ({
      name: [emoji?.name, label, description && `· ${description}`].filter(Boolean).join(' '),
      value,
    })),
    chosen: options.find((option) => option.default)?.value ?? '',
    disabled: disabled ?? false,
  };
}

function buttonView(button: Button): ButtonView {
  return {
    customId: button.custom_id,
    style: BUTTON_STYLES[button.style],
    label: button.label ?? '',
    emoji: button.emoji?.name ?? '',
    disabled: button.disabled ?? false,
  };
}
