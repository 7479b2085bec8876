import { makePlainText } from '../../src/engine/maze/plain-text.js';

const symbolsOf = (maze, { wall = '#', floor = ' ', start = 'S', exit = 'E' } = {}) =>
  makePlainText(maze)
    .split('\n')
    .map((row) => [...row].map((glyph) => ({ '#': wall, ' ': floor, S: start, E: exit })[glyph]));

const joined = (rows, between) => rows.map((row) => row.join(between)).join('\n');
const DIGITS = { wall: '1', floor: '0' };

/** Ways to write a maze that has a wall round it. */
export const FORMS = {
  plain: (maze) => makePlainText(maze),
  dots: (maze) => joined(symbolsOf(maze, { floor: '.', start: 'p', exit: 'b' }), ''),
  blocks: (maze) => joined(symbolsOf(maze, { wall: '█', floor: '\u00a0', exit: 'G' }), ''),
  emoji: (maze) => joined(symbolsOf(maze, { wall: '🧱', floor: '⬜\ufe0f' }), ''),
  digits: (maze) => joined(symbolsOf(maze, DIGITS), ''),
  spaced: (maze) => joined(symbolsOf(maze, DIGITS), ' '),
  spacedSpaces: (maze) => joined(symbolsOf(maze), ' '),
  widelySpaced: (maze) => joined(symbolsOf(maze, { floor: '.' }), '  '),
  tabs: (maze) => joined(symbolsOf(maze, { floor: '' }), '\t'),
  commas: (maze) => joined(symbolsOf(maze, DIGITS), ', '),
  emptyCells: (maze) => joined(symbolsOf(maze, { wall: 'X', floor: '' }), ';'),
  quotedCells: (maze) => joined(symbolsOf(maze, { wall: '"#"', floor: '" "' }), ','),
  json: (maze) => JSON.stringify(symbolsOf(maze)),
  jsonStrings: (maze) => JSON.stringify(makePlainText(maze).split('\n'), null, 2),
  java: (maze) => {
    const rows = symbolsOf(maze, DIGITS).map((row) => `  {${row.join(', ')}},`);
    return `int[][] maze = {\n${rows.join('\n')}\n};`;
  },
};

/** For a maze whose rooms lie on odd rows and columns. */
export const postAndWall = (maze, post = '+', span = 2) =>
  symbolsOf(maze)
    .map((symbols, row) =>
      symbols
        .map((symbol, column) => {
          if (column % 2 === 1) return symbol === '#' ? '-'.repeat(span) : symbol.padEnd(span);
          if (row % 2 === 0) return post;
          return symbol === '#' ? '|' : symbol;
        })
        .join(''),
    )
    .join('\n');

/** What editors, chat and people do to a text without changing the maze in it. */
export const WRAPPINGS = {
  none: (text) => text,
  crlf: (text) => `${text}\n`.replaceAll('\n', '\r\n'),
  cr: (text) => text.replaceAll('\n', '\r'),
  blankEnds: (text) => `\n \n${text}\n\n\t\n`,
  fence: (text) => `\`\`\`text\n${text}\n\`\`\``,
  title: (text) => `Quick fudgy KLMN\n\n${text}`,
  doubleSpaced: (text) => text.replaceAll('\n', '\n\n'),
  indent: (text) => text.replace(/^/gm, '    '),
  trailingSpaces: (text) => text.replace(/$/gm, '  '),
};

export const ENCODINGS = {
  utf8: (text) => Buffer.from(text),
  utf8WithBom: (text) => Buffer.from(`\ufeff${text}`),
  utf16le: (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  utf16be: (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};
