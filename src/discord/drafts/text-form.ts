import {
  type APIModalInteractionResponseCallbackData,
  ComponentType,
  TextInputStyle,
} from 'discord.js';
import type { Draft } from '../../domain/drafts/draft.js';
import { BRUSHES, brushOf, nameOf } from '../../engine/drafts/brushes.js';
import { makePlanText } from '../../engine/drafts/plans.js';
import { letterOf } from '../../looks/drafts/marks.js';
import type { Say } from '../../words/say.js';
import { makeButtonId } from '../views/button-id.js';
import { aside, lines } from '../views/parts.js';

/** It holds the draft in letters, or else the text that had a slip in it. */
export function textForm(
  { id, plan, slip }: Draft,
  say: Say,
): APIModalInteractionResponseCallbackData {
  const key = BRUSHES.map((brush) => `\`${letterOf(brush)}\`\u00a0${say(nameOf(brush))}`);
  const letters = plan.glyphs.map((glyph) => letterOf(brushOf(glyph)));
  return {
    custom_id: makeButtonId({ subject: 'draft', action: 'written', id }),
    title: say('draft-title'),
    components: [
      {
        type: ComponentType.TextDisplay,
        content: lines(slip && `⚠️ ${say(slip.problem)}`, aside(key.join(' · '))),
      },
      {
        type: ComponentType.Label,
        label: say('draft-form-label'),
        description: say(slip ? 'draft-form-slip' : 'draft-form-description'),
        component: {
          type: ComponentType.TextInput,
          custom_id: 'tiles',
          style: TextInputStyle.Paragraph,
          required: false,
          value: slip?.text ?? makePlanText({ ...plan, glyphs: letters }),
        },
      },
    ],
  };
}
