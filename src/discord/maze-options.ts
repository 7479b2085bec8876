import {
  type APIApplicationCommandBasicOption,
  type APIAttachment,
  ApplicationCommandOptionType,
} from 'discord.js';
import { makeCode, parseCode, parseRecipe } from '../engine/codes/code.js';
import { mazeOfCode, type NamedMaze } from '../engine/codes/named-maze.js';
import { SIZE_NAMES, SIZES } from '../engine/codes/sizes.js';
import { Problem } from '../engine/phrase.js';
import { quote } from '../engine/quote.js';
import { count, list } from '../host-words.js';
import { describeReading, type Reading, readMaze } from '../reading/index.js';
import type { MazeCollection } from '../reading/maze-collection.js';
import { Refusal } from '../refusal.js';
import { freshMaze } from '../sessions/games.js';
import { english } from '../words/languages.js';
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

export function suggestMazes(typed: string, { collection }: Services): string[] {
  const code = parseCode(typed.trim());
  return [...(code ? [makeCode(code)] : []), ...collection.suggest(typed)];
}

export async function chooseMaze(
  { options, collection }: CommandRequest,
  secrecy: Secrecy = {},
): Promise<MazeChoice | Refusal> {
  const name = options.text('name');
  const size = options.choice('size', SIZE_NAMES);
  const file = options.file('file');
  const legend = options.text('legend');

  const isSizeOfCode = name !== undefined && parseCode(name)?.recipe.name === size;
  const given = [name && '`name`', size && !isSizeOfCode && '`size`', file && '`file`'];
  const rivals = given.filter((option) => typeof option === 'string');
  if (rivals.length > 1)
    return new Refusal(`${list(rivals)} each choose a maze. Give only one of them.`);
  if (legend && !file)
    return new Refusal('`legend` says how to read a `file`. Attach one, or leave it out.');

  if (file) return mazeOfFile(file, legend, secrecy);
  if (name) return mazeOfName(name, collection, secrecy);
  return { named: size && freshMaze(size, secrecy) };
}

export async function mazeOfFile(file: APIAttachment, legend?: string, secrecy: Secrecy = {}) {
  const bytes = await download(file);
  const reading = bytes instanceof Refusal ? bytes : readMaze(bytes, { legend });
  if (reading instanceof Refusal)
    return new Refusal(`${quote(file.filename)}: ${reading.sentence}`);
  if (reading instanceof Problem)
    return new Refusal(`${quote(file.filename)}: ${english(reading)}`);
  return ownMaze(reading, file.filename, secrecy);
}

export function ownMaze(reading: Reading, name: string, secrecy: Secrecy = {}): MazeChoice {
  return {
    named: { maze: reading.maze, name, recipe: null },
    howRead: english(describeReading(reading, { hideRoute: secrecy.fog ?? false })),
  };
}

function mazeOfName(
  name: string,
  collection: MazeCollection,
  secrecy: Secrecy = {},
): MazeChoice | Refusal {
  const entry = collection.find(name);
  if (entry)
    return entry.isBundled
      ? { named: entry.named }
      : ownMaze(entry.reading, entry.named.name, secrecy);
  const code = parseCode(name);
  if (code) return { named: mazeOfCode(code) };
  const size = parseRecipe(name)?.name;
  if (size) return { named: freshMaze(size, secrecy) };

  const listed = collection.names.slice(0, MOST_NAMES_LISTED).map(quote);
  const unlisted = collection.names.length - listed.length;
  const names = list(unlisted > 0 ? [...listed, count(unlisted, 'other')] : listed);
  return new Refusal(
    `There is no maze named ${quote(name)}. There are ${names}. A code works too: a size, a hyphen and up to 32 letters or digits, as in \`medium-cheese\`.`,
  );
}
