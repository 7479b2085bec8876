import type { Command, Modal, Rows } from '../discord/schemas.js';
import type { Message } from '../discord/world.js';
import { commandsView } from './commands.js';
import { pictureType } from './files.js';
import type { ButtonView, MessageView, ModalView } from './protocol.js';

const BUTTON_STYLES = { 1: 'primary', 2: 'secondary', 3: 'success', 4: 'danger' } as const;
const PARAGRAPH = 2;
const MOST_INPUT_LENGTH = 4000;
const SNOWFLAKE_EPOCH = Date.UTC(2015, 0);

export function messageView(message: Message, commands: readonly Command[]): MessageView {
  const { id, author, invoker, isPrivate, loading, content } = message;
  return {
    id,
    author,
    byApp: invoker !== undefined,
    postedAt: SNOWFLAKE_EPOCH + Number(BigInt(id) >> 22n),
    cause: causeOf(message, commands),
    isPrivate,
    loading,
    content,
    rows: message.components.map((row) => row.components.map(buttonView)),
    attachments: message.attachments.map(({ id: fileId, filename, size, description }) => ({
      path: `/attachments/${id}/${fileId}`,
      filename,
      size,
      description,
      isPicture: pictureType(filename) !== undefined,
    })),
  };
}

export function modalView(id: string, { title, components }: Modal): ModalView {
  const labels = components.filter((part) => 'component' in part);
  const inputs = labels.map(({ label, description, component }) => ({
    label,
    description,
    placeholder: component.placeholder,
    multiline: component.style === PARAGRAPH,
    required: component.required ?? true,
    maxLength: component.max_length ?? MOST_INPUT_LENGTH,
  }));
  return { id, title, inputs };
}

function causeOf({ invoker, commandName }: Message, commands: readonly Command[]) {
  if (!invoker || !commandName) return undefined;
  const isOnMessage = commandsView(commands).onMessages.includes(commandName);
  return { member: invoker, command: isOnMessage ? commandName : `/${commandName}` };
}

function buttonView(button: Rows[number]['components'][number]): ButtonView {
  return {
    customId: button.custom_id,
    style: BUTTON_STYLES[button.style],
    label: button.label ?? '',
    emoji: button.emoji?.name ?? '',
    disabled: button.disabled ?? false,
  };
}
