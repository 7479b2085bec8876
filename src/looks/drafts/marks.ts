import { type Brush, glyphOf, isFixture } from '../../engine/drafts/brushes.js';
import { PIECE_KINDS } from '../../engine/parts/index.js';
import { ARTWORK, likenessOf } from '../artwork.js';
import { EMOJI, SHUT_EXIT, WALLS } from '../emoji.js';
import { FIGURE_GLYPHS } from '../text.js';

/** As a draft's board shows it. */
export function emojiOf(brush: Brush): string {
  if (brush === 'wall') return WALLS.mix ?? EMOJI.wall;
  return isFixture(brush) ? EMOJI[brush] : ARTWORK[brush].emoji;
}

/** A dot for floor, since spaces are hard to count and easily lost. */
export function letterOf(brush: Brush): string {
  return brush === 'floor' ? '.' : glyphOf(brush);
}

/** What each mark on a board of a draft or a puzzle stands for, given what the cursor covers. */
export function marksOfBoards(underCursor: Brush): Map<string, Brush> {
  const marks: [Brush, ...string[]][] = [
    ['wall', EMOJI.wall, ...Object.values(WALLS)],
    ['floor', EMOJI.floor, EMOJI.trail],
    ['start', EMOJI.start, EMOJI.player, FIGURE_GLYPHS.player],
    ['exit', EMOJI.exit, SHUT_EXIT],
    [underCursor, EMOJI.cursor, FIGURE_GLYPHS.cursor],
    ...PIECE_KINDS.map((kind): [Brush, ...string[]] => [
      kind,
      emojiOf(kind),
      likenessOf(kind, true).emoji,
    ]),
  ];
  return new Map(marks.flatMap(([brush, ...all]) => all.map((mark) => [mark, brush] as const)));
}
