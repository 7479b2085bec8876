import { ButtonStyle } from 'discord.js';
import type { Draft } from '../../domain/drafts/draft.js';
import { BRUSHES, brushOf, nameOf } from '../../engine/drafts/brushes.js';
import { draftScene } from '../../engine/drafts/draft-scene.js';
import type { Verdict } from '../../engine/drafts/verdict.js';
import type { Direction } from '../../engine/maze/direction.js';
import { type Phrase, phrase } from '../../engine/phrase.js';
import { emojiOf, letterOf } from '../../looks/drafts/marks.js';
import { EMOJI } from '../../looks/emoji.js';
import { placeOf } from '../../looks/places.js';
import { FIGURE_GLYPHS } from '../../looks/text.js';
import type { Edited } from '../../sessions/drafts/edits.js';
import type { Say } from '../../words/say.js';
import { ARROWS } from '../views/game-rows.js';
import { menuRow } from '../views/menu.js';
import { aside, buttonsFor, gap, lines, oneLine, row } from '../views/parts.js';
import { sceneView } from '../views/scene-view.js';
import type { BoardView, Row } from '../wire/view.js';

/** It always has three lines round the draft: the verdict, what the cursor is on, and news. */
export function editorView(
  { draft, notice }: Edited,
  verdict: Verdict | null,
  say: Say,
): BoardView {
  const news = oneLine(say(notice ?? tipFor(draft)));
  const judged = describeVerdict(verdict, say);
  const notes = lines(aside(describeCursor(draft, say)), aside(news));
  // A picture goes under all the text, and leaves a phone room for only the last lines of it.
  const [above, below] = draft.look === 'picture' ? [notes, judged] : [judged, notes];
  const view = sceneView(draftScene(draft.plan, draft.cursor), draft.look, say, {
    above,
    below,
    hasKey: false,
    isBrief: true,
  });
  return { ...view, rows: editorRows(draft, say), revision: draft.revision };
}

/** What is left on a draft's older board. */
export function retiredEditorView({ id, revision }: Draft, say: Say): BoardView {
  const here = buttonsFor('draft', id)('show', say('button-edit-here'), ButtonStyle.Primary);
  return { content: say('draft-retired'), rows: [row(here)], revision };
}

function describeVerdict(verdict: Verdict | null, say: Say): string {
  if (!verdict) return `**${say('verdict-pending')}**`;
  if ('flaw' in verdict) return `**${say(verdict.flaw)}**`;
  const { par, idle } = verdict;
  const names = idle.map(nameOf);
  const remark = idle.length > 0 ? ` · ${say('verdict-idle', { names, count: idle.length })}` : '';
  return `**${say('verdict-par', { par })}**${remark}`;
}

/** The cursor covers its tile, so this shows what lies there. */
function describeCursor({ plan, cursor, look }: Draft, say: Say): string {
  const brush = brushOf(plan.glyphs[cursor]);
  const [name, place] = [say(nameOf(brush)), placeOf(plan, cursor)];
  if (look === 'words' || look === 'picture') return say('draft-under-cursor', { name });
  const [mark, under] =
    look === 'text'
      ? [`\`${FIGURE_GLYPHS.cursor}\``, name]
      : [EMOJI.cursor, `${emojiOf(brush)} ${name}`];
  return say('draft-cursor', { mark, under, place });
}

function tipFor({ isDrawingLine, undos, slip }: Draft): Phrase {
  if (isDrawingLine) return phrase('draft-tip-drawing');
  if (slip) return phrase('slip-is-kept', { problem: slip.problem });
  return phrase(undos.length < 2 ? 'draft-tip-first' : 'draft-tip-line');
}

function editorRows(draft: Draft, say: Say): Row[] {
  const { id } = draft;
  const button = buttonsFor('draft', id);
  const arrow = (way: Direction) =>
    button(way, { emoji: { name: ARROWS[way] } }, ButtonStyle.Primary);
  const options = BRUSHES.map((brush) => ({
    value: brush,
    label: say(nameOf(brush)),
    emoji: { name: emojiOf(brush) },
    description: draft.look === 'text' ? letterOf(brush) : undefined,
    default: brush === draft.brush,
  }));
  // Each has an id of its own, so that a double tap does not switch twice.
  const line = draft.isDrawingLine
    ? button('end-line', say('button-end-line'), ButtonStyle.Danger)
    : button('line', say('button-line'));
  const place = button('place', say('button-place'), ButtonStyle.Success);
  const describe = draft.look === 'words' ? [button('describe', say('button-describe'))] : [];
  return [
    menuRow({ subject: 'draft', action: 'brush', id }, { options, placeholder: say('draft-menu') }),
    row(gap(1), arrow('up'), gap(2), line),
    row(arrow('left'), arrow('down'), arrow('right'), place),
    row(
      button('undo', say('button-undo')),
      button('redo', say('button-redo')),
      button('text', say('button-text')),
      button('new', say('button-new')),
    ),
    row(
      button('look', say('button-look')),
      button('harder', say('button-harder')),
      button('play', say('button-play-it'), ButtonStyle.Success),
      ...describe,
    ),
  ];
}
