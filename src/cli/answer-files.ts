import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { systemCause } from '../host-words.js';
import { Refusal } from '../refusal.js';

/** Far past any solver's walk. It only stops a program that prints for ever. */
const MOST_MEGABYTES = 16;

/** What a file manager, an archive or Word leaves in a folder. */
const CLUTTER = /^(?:\..*|~\$.*|Thumbs\.db|desktop\.ini|__MACOSX)$/;

const DOCUMENT = /^(?:%PDF-|\{\\rtf)|\0/;

const byName = new Intl.Collator('en', { numeric: true }).compare;

/** The files in a folder and in its own folders, in order of name. Anything else is itself. */
export async function filesUnder(path: string): Promise<string[]> {
  const entries = await readdir(path, { withFileTypes: true }).catch(() => undefined);
  if (!entries) return [path];
  const inside = entries
    .filter(({ name }) => !CLUTTER.test(name))
    .sort((a, b) => byName(a.name, b.name))
    .map((entry) =>
      entry.isDirectory() ? filesUnder(join(path, entry.name)) : [join(path, entry.name)],
    );
  return (await Promise.all(inside)).flat();
}

export async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
}

/** The text of a file, or of stdin for `-`. */
export async function readAnswerFile(path: string): Promise<string | Refusal> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === '-' ? process.stdin : createReadStream(path)) {
      size += chunk.length;
      if (size > MOST_MEGABYTES * 2 ** 20) return new Refusal(`It is over ${MOST_MEGABYTES} MB.`);
      chunks.push(chunk);
    }
  } catch (error) {
    return new Refusal(
      `The route can't be read: ${systemCause(error)}. Give a file of moves, or - for stdin.`,
    );
  }
  const text = legacyHookDecode(Buffer.concat(chunks));
  return DOCUMENT.test(text)
    ? new Refusal('It is not plain text. Save what the program prints as a .txt file.')
    : text;
}
