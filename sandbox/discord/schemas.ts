import { Locale } from 'discord.js';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { invalidBody } from './api-error.js';
import { MOST_COMMAND_SIZE, sizeOf } from './command-size.js';
import { isSameJson } from './json.js';

// Strict objects: a field that the loopback doesn't model is refused, not silently accepted.

const text = (most: number) => z.string().min(1).max(most);
const customId = text(100);
const areUnique = (items: unknown[]) => new Set(items).size === items.length;
const setOf = (...values: number[]) => z.array(z.literal(values)).min(1).refine(areUnique);

const ONE_EMOJI = String.raw`^\p{RGI_Emoji}$`;
const emoji = z.strictObject({
  name: z.string().regex(new RegExp(ONE_EMOJI, 'v'), 'not one emoji'),
});

const button = z
  .strictObject({
    type: z.literal(2),
    style: z.literal([1, 2, 3, 4]),
    custom_id: customId,
    label: text(80).optional(),
    emoji: emoji.optional(),
    disabled: z.boolean().optional(),
  })
  .refine(({ label, emoji }) => label ?? emoji, 'a button needs a label or an emoji');

const menuOption = z.strictObject({
  label: text(100),
  value: text(100),
  description: text(100).optional(),
  emoji: emoji.optional(),
  default: z.boolean().optional(),
});

const menu = z.strictObject({
  type: z.literal(3),
  custom_id: customId,
  placeholder: text(150).optional(),
  disabled: z.boolean().optional(),
  options: z
    .array(menuOption)
    .min(1)
    .max(25)
    .refine((all) => areUnique(all.map(({ value }) => value)), 'values must be unique in a menu')
    .refine((all) => all.filter((each) => each.default).length <= 1, 'only one can be chosen'),
});

const inOneRow = z
  .array(z.discriminatedUnion('type', [button, menu]))
  .min(1)
  .max(5)
  .refine((all) => all.length === 1 || all.every((each) => each.type === 2), 'a menu fills a row');

const rows = z
  .array(z.strictObject({ type: z.literal(1), components: inOneRow }))
  .max(5)
  .refine(
    (all) => areUnique(all.flatMap((row) => row.components.map((each) => each.custom_id))),
    'custom ids must be unique in a message',
  );

/** By the id of the last button, which names the game or run. */
const validRows = new LRUCache<string, Rows>({ max: 10_000 });

/** A board sends the same rows with every frame, and checking them is most of the loopback's work. */
const rowsCheckedOnce = z.custom<Rows>().transform((value, context) => {
  const key = String(value?.at?.(-1)?.components?.at?.(-1)?.custom_id);
  const known = validRows.get(key);
  if (known && isSameJson(known, value)) return known;
  const issues = rows.safeParse(value).error?.issues ?? [];
  for (const { message, path } of issues) context.addIssue({ code: 'custom', message, path });
  if (issues.length === 0) validRows.set(key, value);
  return value;
});

export const messageBody = z.strictObject({
  content: z.string().max(2000).optional(),
  components: rowsCheckedOnce.optional(),
  flags: z.int().optional(),
  tts: z.boolean().optional(),
  enforce_nonce: z.boolean().optional(),
  allowed_mentions: z
    .strictObject({ parse: z.array(z.enum(['users', 'roles', 'everyone'])) })
    .optional(),
  attachments: z
    .array(
      z.strictObject({
        id: z.string().regex(/^\d+$/),
        filename: text(1024).optional(),
        description: text(1024).optional(),
      }),
    )
    .max(10)
    .optional(),
});

export const channelMessageBody = messageBody.extend({ nonce: text(25).optional() });

const textInput = z.strictObject({
  type: z.literal(4),
  custom_id: customId,
  style: z.literal([1, 2]),
  value: z.string().max(4000).optional(),
  placeholder: text(100).optional(),
  required: z.boolean().optional(),
  max_length: z.int().min(1).max(4000).optional(),
});

const label = z.strictObject({
  type: z.literal(18),
  label: text(45),
  description: text(100).optional(),
  component: textInput,
});

export const TEXT_DISPLAY = 10;
const textDisplay = z.strictObject({ type: z.literal(TEXT_DISPLAY), content: text(4000) });

const modal = z.strictObject({
  custom_id: customId,
  title: text(45),
  components: z
    .array(z.discriminatedUnion('type', [label, textDisplay]))
    .min(1)
    .max(5),
});

const localizations = z.partialRecord(z.enum(Locale), text(100)).optional();

const choice = z.strictObject({
  name: text(100),
  name_localizations: localizations,
  value: text(100),
});
const choices = z.array(choice).max(25);

export const callbackBody = z.discriminatedUnion('type', [
  z.strictObject({ type: z.literal(4), data: messageBody }),
  z.strictObject({ type: z.literal(5), data: messageBody.pick({ flags: true }).optional() }),
  z.strictObject({ type: z.literal(6) }),
  z.strictObject({ type: z.literal(7), data: messageBody }),
  z.strictObject({ type: z.literal(8), data: z.strictObject({ choices }) }),
  z.strictObject({ type: z.literal(9), data: modal }),
]);

const slashName = z.string().regex(/^[-_\p{Ll}\p{N}]{1,32}$/u);

const option = z
  .strictObject({
    /** String, integer, boolean, user, channel or attachment. */
    type: z.literal([3, 4, 5, 6, 7, 11]),
    name: slashName,
    description: text(100),
    description_localizations: localizations,
    required: z.boolean().optional(),
    autocomplete: z.boolean().optional(),
    max_length: z.int().min(1).max(6000).optional(),
    min_value: z.int().optional(),
    max_value: z.int().optional(),
    channel_types: z.array(z.int()).optional(),
    choices: choices.optional(),
  })
  .refine((each) => !(each.autocomplete && each.choices), 'autocomplete excludes choices');

const everyCommand = {
  id: z.string().optional(),
  default_member_permissions: z.string().regex(/^\d+$/).optional(),
  integration_types: setOf(0, 1).optional(),
  contexts: setOf(0, 1, 2).optional(),
};

const command = z.discriminatedUnion('type', [
  z.strictObject({
    ...everyCommand,
    type: z.literal(1),
    name: slashName,
    description: text(100),
    description_localizations: localizations,
    options: z.array(option).max(25).optional(),
  }),
  z.strictObject({ ...everyCommand, type: z.literal(3), name: text(32) }),
  z.looseObject({ ...everyCommand, type: z.literal(4), name: text(32) }),
]);

export const commandsBody = z
  .array(command.refine((each) => sizeOf(each) <= MOST_COMMAND_SIZE, 'the command is too large'))
  .max(130);

export type MessageBody = z.infer<typeof messageBody>;
export type Button = z.infer<typeof button>;
export type Menu = z.infer<typeof menu>;
export type Rows = z.infer<typeof rows>;
export type Modal = z.infer<typeof modal>;
export type Callback = z.infer<typeof callbackBody>;
export type Command = z.infer<typeof command>;

export function validate<T>(schema: z.ZodType<T>, body: unknown): T {
  const result = schema.safeParse(body);
  if (!result.success) throw invalidBody(z.prettifyError(result.error));
  return result.data;
}
