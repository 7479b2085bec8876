import { ButtonStyle } from 'discord.js';
import { PART_NAMES, PIECE_KINDS, PIECES } from '../../engine/parts/index.js';
import type { Say } from '../../words/say.js';
import type { Request } from '../request.js';
import type { Row, View } from '../wire/view.js';
import { aside, buttonsFor, lines, row } from './parts.js';

/** The commands that have a line on the first page, in its order. */
const WAYS_TO_PLAY = {
  maze: '🧭',
  journey: '🗺️',
  daily: '📅',
  puzzle: '🧩',
  race: '🏁',
  make: '🛠️',
  solve: '🐀',
};

/** The commands that have a button there. */
export const STARTERS = ['maze', 'journey', 'daily'];

const PAGES = [
  ['mazes', 'puzzles', 'races'],
  ['daily', 'drawing'],
  ['commands', 'privacy'],
] as const;

export const HELP_PAGES = PAGES.flat();
type HelpPage = (typeof HELP_PAGES)[number];

const EXAMPLE = ['```', '#########', 'S...#...#', '###.#.#.#', '#.....#.E', '#########', '```'];

export function helpView(request: Request): View {
  const { services, say } = request;
  const ways = Object.entries(WAYS_TO_PLAY).map(
    ([name, emoji]) => `${emoji} ${describeCommand(name, request)}`,
  );
  const { typed, onMessages } = otherCommands(request);
  const others = [...typed.map((name) => services.commandLinks.to(name)), ...onMessages];
  const start = (name: string) =>
    buttonsFor('help')(`start-${name}`, say(`button-${name}`), ButtonStyle.Success);
  return {
    content: lines(say('help-how-to-play'), ...ways, aside(others.join(' · '))),
    rows: [row(...STARTERS.map(start)), ...rowsOfPages(say)],
  };
}

export function helpPageView(page: HelpPage, request: Request): View {
  return { content: textOf(page, request), rows: rowsOfPages(request.say, page) };
}

function textOf(page: HelpPage, request: Request): string {
  const { say } = request;
  const { supportUrl: url } = request.services;
  switch (page) {
    case 'privacy':
      return lines(
        say('help-privacy'),
        url ? say('help-support', { url }) : say('help-support-unset'),
      );
    case 'commands': {
      const { typed, onMessages } = otherCommands(request);
      return lines(
        say('help-commands'),
        ...typed.map((name) => `- ${describeCommand(name, request)}`),
        ...onMessages.map((name) =>
          say(`help-${name.toLowerCase().replaceAll(' ', '-')}`, { name }),
        ),
      );
    }
    default: {
      const rules = lines(...PART_NAMES.map((part) => `- ${say(`puzzle-rule-${part}`)}`));
      const parts = PIECE_KINDS.map(
        (kind) => `\`${PIECES[kind].glyph}\` ${say(`piece-${kind}`)}`,
      ).join(' · ');
      return say(`help-${page}`, { example: lines(...EXAMPLE), rules, parts });
    }
  }
}

function describeCommand(name: string, { services, say }: Request): string {
  return `${services.commandLinks.to(name)} ${say(`command-${name}`)}`;
}

/** The names of those that are no way to play. */
function otherCommands({ commands }: Request) {
  const others = commands
    .map((each) => each.definition)
    .filter(({ name }) => !(name in WAYS_TO_PLAY));
  return {
    typed: others.filter((each) => 'description' in each).map(({ name }) => name),
    onMessages: others.filter((each) => !('description' in each)).map(({ name }) => name),
  };
}

function rowsOfPages(say: Say, open?: HelpPage): Row[] {
  const toPage = (page: HelpPage) =>
    buttonsFor('help')(
      page,
      say(`button-help-${page}`),
      page === open ? ButtonStyle.Primary : undefined,
    );
  // Last, where a second tap on it finds no button that starts a game.
  const back = open ? [buttonsFor('help')('home', say('button-back'))] : [];
  return PAGES.map((pages) => row(...pages.map(toPage), ...(pages === PAGES.at(-1) ? back : [])));
}
