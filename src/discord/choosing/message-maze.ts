import type { APIMessage } from 'discord.js';
import { codeIn } from '../../engine/codes/code-in-text.js';
import { type Phrase, Problem, phrase } from '../../engine/phrase.js';
import { hasDrawing, mazeTextsIn } from '../../reading/index.js';
import { type CommandRequest, Offer } from '../request.js';
import { mazeOfName } from './choose-maze.js';
import type { MazeChoice } from './maze-choice.js';
import { mazeOfFile, mazeOfSource } from './own-maze.js';

export const NO_MAZE = new Problem('message-has-no-maze');

const MOST_FILES_TRIED = 3;

/** The first maze in a message or its forwards: in a code block, in a file, bare, or as a code. */
export async function mazeOfMessage(
  request: CommandRequest,
  message: APIMessage,
): Promise<MazeChoice | Problem> {
  const parts = [message, ...(message.message_snapshots ?? []).map((each) => each.message)];
  const drawings = parts.map(({ content }) => withoutCodeLines(content));
  const sources = drawings.flatMap(mazeTextsIn);
  const files = parts.flatMap(({ attachments }) => attachments).slice(0, MOST_FILES_TRIED);
  const hasBlock = parts.some(({ content }) => content.includes('```'));
  const isDrawn = drawings.some(hasDrawing);

  const task = { sources, hideRoute: false };
  const inText = async () => {
    const choice = await mazeOfSource(request, { name: null, task, explain });
    // Chat that only fails to be a maze is not worth a cause.
    const isChat = !hasBlock && !isDrawn && !(choice instanceof Offer);
    return isChat && choice instanceof Problem ? NO_MAZE : choice;
  };
  const inFiles = files.map((file) => () => mazeOfFile(request, file, task, explain));

  const problems: Problem[] = [];
  for (const attempt of hasBlock ? [inText, ...inFiles] : [...inFiles, inText]) {
    const choice = await attempt();
    if (!(choice instanceof Problem)) return choice;
    problems.push(choice);
  }
  const offer = problems.find((problem) => problem instanceof Offer);
  const code = !offer && !isDrawn && codeIn(parts.map(({ content }) => content).join('\n'));
  return code ? mazeOfName(request, code) : (offer ?? problems[0] ?? NO_MAZE);
}

/** A list of codes is regular enough to pass for a grid. Its lines are left blank. */
function withoutCodeLines(content: string): string {
  return content.replace(/^[^`\n]+$/gm, (line) => (codeIn(line) ? '' : line));
}

function explain(cause: Phrase, isCuredByLegend: boolean): Phrase {
  return isCuredByLegend ? phrase('legend-needs-upload', { cause }) : cause;
}
