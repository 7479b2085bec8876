import { mazeOfName } from '../src/discord/choosing/choose-maze.js';
import { countOption, LOOK_OPTION, slashCommand, textOption } from '../src/discord/definitions.js';
import { openDraft } from '../src/discord/drafts/show-draft.js';
import type { Command, Request } from '../src/discord/request.js';
import { planFrom, SIDES } from '../src/engine/drafts/plans.js';
import { Problem } from '../src/engine/phrase.js';
import { checkSize } from '../src/engine/puzzles/as-puzzle.js';
import type { Plan } from '../src/engine/puzzles/mixing/plan.js';
import { quote } from '../src/engine/quote.js';
import { beginFrom, keep } from '../src/sessions/drafts/edits.js';

export const make: Command = {
  definition: slashCommand('make', [
    textOption('name', 'option-draft-name'),
    countOption('size', 'option-draft-size', SIDES),
    LOOK_OPTION,
  ]),
  isPrivate: true,

  async run(request) {
    const { options } = request;
    const [name, side] = [options.text('name'), options.count('size')];
    const plan = name ? await planOfName(request, name) : undefined;
    if (plan instanceof Problem) return plan;
    return openDraft(request, plan || side ? beginFrom(plan, side) : keep, options.look);
  },
};

/** A plain maze will do too, if it is no bigger than a puzzle can be. */
async function planOfName(request: Request, name: string): Promise<Plan | Problem> {
  const choice = await mazeOfName(request, name);
  if (!(choice instanceof Problem)) {
    return checkSize(choice.chosen.maze) ?? planFrom(choice.chosen.maze);
  }
  if (choice.code !== 'no-such-maze') return choice;
  return new Problem('no-such-puzzle', { name: quote(name) });
}
