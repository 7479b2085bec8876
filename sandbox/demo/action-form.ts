import type { IncomingMessage } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { z } from 'zod';
import type { Upload } from '../discord/messages.js';
import { HttpError } from './http-error.js';
import type { Action } from './protocol.js';

const MOST_FILE_BYTES = 10 * 1024 * 1024;
const MOST_FORM_BYTES = MOST_FILE_BYTES + 64 * 1024;

const name = z.string().min(1).max(100);
const options = z.record(name, z.string());

const action: z.ZodType<Action> = z.discriminatedUnion('kind', [
  z.strictObject({
    kind: z.literal('say'),
    content: z.string().max(2000, 'A message holds at most 2,000 characters'),
  }),
  z.strictObject({ kind: z.literal('command'), name, options }),
  z.strictObject({ kind: z.literal('autocomplete'), name, focused: name, text: z.string() }),
  z.strictObject({ kind: z.literal('messageCommand'), name, messageId: name }),
  z.strictObject({
    kind: z.literal('press'),
    messageId: name,
    customId: name,
    value: name.optional(),
  }),
  z.strictObject({
    kind: z.literal('submit'),
    modalId: name,
    values: z.array(z.string().max(4000)).max(5),
  }),
]);

/** Reads a form whose `action` field is JSON, and whose `file` field is optional. */
export async function readActionForm(
  request: IncomingMessage,
): Promise<{ action: Action; file?: Upload }> {
  const { 'content-length': length, 'content-type': type = '' } = request.headers;
  if (!length) throw new HttpError(411, 'The request needs a Content-Length.');
  if (Number(length) > MOST_FORM_BYTES) throw tooLarge();

  const { json, file } = await decodeForm(request, type).catch(() => {
    throw new HttpError(400, 'The body must be a form with JSON in its "action" field.');
  });
  const parsed = action.safeParse(json);
  if (!parsed.success) throw new HttpError(400, z.prettifyError(parsed.error));
  if (!file || typeof file === 'string') return { action: parsed.data };
  if (file.size > MOST_FILE_BYTES) throw tooLarge();
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { action: parsed.data, file: { filename: file.name, bytes } };
}

async function decodeForm(request: IncomingMessage, type: string) {
  const body = new Response(await buffer(request), { headers: { 'content-type': type } });
  const form = await body.formData();
  const json: unknown = JSON.parse(String(form.get('action')));
  return { json, file: form.get('file') };
}

function tooLarge(): HttpError {
  return new HttpError(413, 'A file can be at most 10 MiB.');
}
