import {
  type APIApplicationCommandBasicOption,
  type APIAttachment,
  ApplicationCommandOptionType,
} from 'discord.js';
import { makeCode, parseCode, parseSize, SIZE_NAMES, SIZES } from '../maze/code.js';
import type { Library } from '../maze/library.js';
import { mazeOfCode, type NamedMaze } from '../maze/named-maze.js';
import { describeReading } from '../maze/reading/describe.js';
import { type Reading, readMaze } from '../maze/reading/read.js';
import { Refusal } from '../refusal.js';
import { freshMaze } from '../sessions/games.js';
import { count, list, quote } from '../words.js';
import type { CommandRequest } from './request.js';
import type { Services } from './services.js';
import { download } from './wire/download.js';

const { String: TEXT, Attachment: FILE, Boolean: FLAG } = ApplicationCommandOptionType;
/** As many as are sure to fit in a message. */
const MOST_NAMES_LISTED = 25;

/** How every command chooses a maze. */
export const MAZE_OPTIONS: APIApplicationCommandBasicOption[] = [
  {
    type: TEXT,
    name: 'name',
    description: 'A maze by name, or a code such as medium-cheese',
    autocomplete: true,
  },
  {
    type: TEXT,
    name: 'size',
    description: 'A new random maze of this size',
    choices: SIZE_NAMES.map((size) => ({
      name: `${size} (${SIZES[size].width} × ${SIZES[size].height})`,
      value: size,
    })),
  },
  { type: FILE, name: 'file', description: 'Your own maze, as a text file' },
  {
    type: TEXT,
    name: 'legend',
    description: 'How to read the file, as in: wall=1 start=2 exit=9,14',
  },
];

export const PRIVATE_OPTION: APIApplicationCommandBasicOption = {
  type: FLAG,
  name: 'private',
  description: 'Only you see it',
};

export interface MazeChoice {
  /** Absent if the options choose nothing. */
  readonly named?: NamedMaze;
  /** For people's own mazes: a line on how it was read. */
  readonly howRead?: string;
}

/** In fog, a choice gives neither a guessable code nor the length of the route. */
interface Secrecy {
  readonly fog?: boolean;
}

export function suggestMazes(typed: string, { library }: Services): string[] {
  const code = parseCode(typed.trim());
  return [...(code ? [makeCode(code)] : []), ...library.suggest(typed)];
}

export async function chooseMaze(
  { options, library }: CommandRequest,
  secrecy: Secrecy = {},
): Promise<MazeChoice | Refusal> {
  const name = options.text('name');
  const size = options.choice('size', SIZE_NAMES);
  const file = options.file('file');
  const legend = options.text('legend');

  const isSizeOfCode = name !== undefined && parseCode(name)?.size === size;
  const given = [name && '`name`', size && !isSizeOfCode && '`size`', file && '`file`'];
  const rivals = given.filter((option) => typeof option === 'string');
  if (rivals.length > 1)
    return new Refusal(`${list(rivals)} each choose a maze. Give only one of them.`);
  if (legend && !file)
    return new Refusal('`legend` says how to read a `file`. Attach one, or leave it out.');

  if (file) return mazeOfFile(file, legend, secrecy);
  if (name) return mazeOfName(name, library, secrecy);
  return { named: size && freshMaze(size, secrecy) };
}

export async function mazeOfFile(file: APIAttachment, legend?: string, secrecy: Secrecy = {}) {
  const bytes = await download(file);
  const reading = bytes instanceof Refusal ? bytes : readMaze(bytes, legend);
  if (reading instanceof Refusal)
    return new Refusal(`${quote(file.filename)}: ${reading.sentence}`);
  return ownMaze(reading, file.filename, secrecy);
}

export function ownMaze(reading: Reading, name: string, secrecy: Secrecy = {}): MazeChoice {
  return {
    named: { maze: reading.maze, name, size: null },
    howRead: describeReading(reading, { hideRoute: secrecy.fog }),
  };
}

function mazeOfName(name: string, library: Library, secrecy: Secrecy = {}): MazeChoice | Refusal {
  const entry = library.find(name);
  if (entry)
    return entry.isBundled
      ? { named: entry.named }
      : ownMaze(entry.reading, entry.named.name, secrecy);
  const code = parseCode(name);
  if (code) return { named: mazeOfCode(code) };
  const size = parseSize(name);
  if (size) return { named: freshMaze(size, secrecy) };

  const listed = library.names.slice(0, MOST_NAMES_LISTED).map(quote);
  const unlisted = library.names.length - listed.length;
  const names = list(unlisted > 0 ? [...listed, count(unlisted, 'other')] : listed);
  return new Refusal(
    `There is no maze named ${quote(name)}. There are ${names}. A code works too: a size, a hyphen and up to 32 letters or digits, as in \`medium-cheese\`.`,
  );
}
