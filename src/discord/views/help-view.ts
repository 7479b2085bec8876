import { ButtonStyle } from 'discord.js';
import type { Say } from '../../words/say.js';
import type { Command } from '../request.js';
import type { Row, View } from '../wire/view.js';
import { buttonsFor, lines, row } from './parts.js';

export const HELP_PAGES = ['puzzles', 'races', 'daily', 'drawing'] as const;
type HelpPage = (typeof HELP_PAGES)[number];

const EXAMPLE = ['```', '#########', 'S...#...#', '###.#.#.#', '#.....#.E', '#########', '```'];

export function helpView(commands: readonly Command[], say: Say): View {
  // Discord describes each command as it is typed, and their descriptions would fill a screen.
  const definitions = commands.map(({ definition }) => definition);
  const typed = definitions
    .filter((each) => 'description' in each)
    .map(({ name }) => `\`/${name}\``);
  const others = definitions.filter((each) => !('description' in each));
  const list = [
    typed.join(' '),
    ...others.map(({ name }) => say(`help-${name.toLowerCase().replaceAll(' ', '-')}`, { name })),
  ];
  return { content: lines(say('help-how-to-play'), ...list), rows: rowsOf(say) };
}

export function helpPageView(page: HelpPage, say: Say): View {
  return {
    content: say(`help-${page}`, { example: lines(...EXAMPLE) }),
    rows: rowsOf(say, page),
  };
}

export function privacyView(supportUrl: string | undefined, say: Say): View {
  const contact = supportUrl ? say('help-support', { url: supportUrl }) : say('help-support-unset');
  return { content: lines(say('help-privacy'), contact), rows: rowsOf(say, 'privacy') };
}

function rowsOf(say: Say, open?: HelpPage | 'privacy'): Row[] {
  const button = buttonsFor('help');
  const toPage = (page: HelpPage | 'privacy') =>
    button(page, say(`button-help-${page}`), page === open ? ButtonStyle.Primary : undefined);
  const back = open ? [button('home', say('button-back'))] : [];
  return [row(...HELP_PAGES.map(toPage)), row(toPage('privacy'), ...back)];
}
