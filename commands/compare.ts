import { ApplicationCommandType } from 'discord.js';
import {
  chooseMaze,
  MAZE_OPTIONS,
  PRIVATE_OPTION,
  suggestMazes,
} from '../src/discord/maze-options.js';
import { planShowing } from '../src/discord/open-board.js';
import type { Command } from '../src/discord/request.js';
import { aside, lines, titleOf } from '../src/discord/views/parts.js';
import { comparisonTable } from '../src/looks/comparison-table.js';
import { codeBlock } from '../src/looks/text.js';
import { Refusal } from '../src/refusal.js';
import { english } from '../src/words/languages.js';

const BUSY = new Refusal('The bot is busy with other pictures. Try again in a minute.');

export const compare: Command = {
  definition: {
    type: ApplicationCommandType.ChatInput,
    name: 'compare',
    description: 'Set all the solvers side by side on one maze',
    options: [...MAZE_OPTIONS, PRIVATE_OPTION],
  },
  suggest: suggestMazes,

  async run(request) {
    const { options, painter, reply } = request;
    const choice = await chooseMaze(request);
    if (choice instanceof Refusal) return choice;
    const showing = await planShowing(request, {
      named: choice.named,
      isPrivate: options.isPrivate,
    });
    if (showing instanceof Refusal) return showing;

    const comparison = await painter.comparison(showing.named.maze);
    if (!comparison) return BUSY;
    const content = lines(
      `**${titleOf(showing.named)}**`,
      codeBlock(comparisonTable(comparison.standings, english)),
      aside(choice.howRead),
    );
    const sent = await reply.send({ content, picture: comparison.picture }, options.isPrivate);
    if (sent) await showing.shown(sent);
    return undefined;
  },
};
