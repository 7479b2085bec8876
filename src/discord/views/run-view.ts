import { ButtonStyle } from 'discord.js';
import { framesOf, isOver } from '../../engine/run/run.js';
import { runScene } from '../../engine/run/run-scene.js';
import { describeOutcome } from '../../engine/solvers/outcome.js';
import { lastStepOf, stepAt } from '../../engine/solvers/solver.js';
import { codeBlock, drawText } from '../../looks/text.js';
import type { StoredRun } from '../../storage/run-store.js';
import { english } from '../../words/languages.js';
import type { BoardView, Row } from '../wire/view.js';
import { aside, buttonsFor, lines, row, titleOf, windowLine } from './parts.js';

const BAR_LENGTH = 10;

const INTERRUPTIONS = {
  token: 'Paused, as Discord lets a bot edit a board for only 15 minutes. Resume goes on.',
  shutdown: 'Paused: the rat has stopped because the bot is shutting down. Resume once it is back.',
  'board-lost': 'Paused, as this board could not be edited.',
  replaced: 'Stopped: this run was replaced by a newer one.',
} as const;

export function runView(run: StoredRun, note?: string): BoardView {
  const { maze, walk, step } = run;
  const scene = runScene(maze, walk, step);
  const isSpread = framesOf(run) < lastStepOf(walk) && !isOver(run);
  const content = lines(
    `**${titleOf(run)}** · ${run.solver}`,
    codeBlock(drawText(scene)),
    windowLine(scene),
    `${progressBar(run)} Step ${step} of ${lastStepOf(walk)}`,
    english(stepAt(walk, step).reason),
    describeStatus(run),
    isSpread && aside(`The walk is spread evenly over ${framesOf(run)} frames.`),
    note,
  );
  return { content, rows: rowsOf(run), revision: run.revision };
}

function progressBar({ walk, step, status }: StoredRun): string {
  const filled =
    status === 'finished' ? BAR_LENGTH : Math.floor((BAR_LENGTH * step) / lastStepOf(walk));
  return '▰'.repeat(filled) + '▱'.repeat(BAR_LENGTH - filled);
}

function describeStatus(run: StoredRun): string | undefined {
  if (run.interruption) return INTERRUPTIONS[run.interruption];
  if (run.status === 'finished') return `**${english(describeOutcome(run.maze, run.walk))}**`;
  if (run.status === 'stopped') return 'The rat was stopped.';
  return run.status === 'paused' ? 'Paused.' : undefined;
}

function rowsOf(run: StoredRun): Row[] {
  const button = buttonsFor('run', run.id);
  if (isOver(run)) {
    const isCircling = run.status === 'finished' && run.walk.outcome === 'circling';
    const tremaux = isCircling ? [button('tremaux', 'Try Trémaux', ButtonStyle.Primary)] : [];
    return [row(button('replay', 'Replay'), button('play', 'Play this maze'), ...tremaux)];
  }
  const toggle =
    run.status === 'paused'
      ? button('resume', 'Resume', ButtonStyle.Primary)
      : button('pause', 'Pause', ButtonStyle.Primary);
  return [
    row(button('back', 'Back'), toggle, button('step', 'Step')),
    row(
      button('junction', 'Next junction'),
      button('skip', 'Skip'),
      button('quit', 'Quit', ButtonStyle.Danger),
    ),
  ];
}
