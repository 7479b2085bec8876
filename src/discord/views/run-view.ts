import { ButtonStyle } from 'discord.js';
import type { SavedRun } from '../../domain/saved.js';
import { framesOf, isOver } from '../../engine/run/run.js';
import { runScene } from '../../engine/run/run-scene.js';
import { describeOutcome } from '../../engine/solvers/outcome.js';
import { lastStepOf, stepAt } from '../../engine/solvers/walk.js';
import type { Picture } from '../../looks/picture/picture.js';
import type { Say } from '../../words/say.js';
import type { BoardView, Row } from '../wire/view.js';
import { aside, buttonsFor, gap, lines, quitRow, row, titleOf } from './parts.js';
import { sceneView } from './scene-view.js';

const BAR_LENGTH = 10;

interface RunExtras {
  /** The whole run, for its last frame. */
  readonly gif?: Picture;
  /** The board has that already. */
  readonly hasGif?: boolean;
}

export function runView(run: SavedRun, say: Say, { gif, hasGif }: RunExtras = {}): BoardView {
  const { maze, walk, step, howRead } = run;
  const last = lastStepOf(walk);
  const isSpread = framesOf(run) < last && !isOver(run);
  const { content, contentWithoutPicture, picture } = sceneView(
    runScene(maze, walk, step),
    run.look,
    say,
    {
      above: `**${titleOf(run, say)}** · ${run.solver}`,
      hasKey: true,
      below: lines(
        `${progressBar(run.status === 'finished' ? 1 : step / last)} ${say('run-step', { step, last })}`,
        say(stepAt(walk, step).reason),
        describeStatus(run, say),
        aside(isSpread && say('run-spread', { frames: framesOf(run) })),
        aside(howRead ? say(howRead) : undefined),
      ),
    },
  );
  return {
    content,
    contentWithoutPicture,
    picture: hasGif ? undefined : (gif ?? picture),
    keepsFiles: hasGif,
    rows: rowsOf(run, say),
    revision: run.revision,
  };
}

/** `share` runs from 0 to 1. */
export function progressBar(share: number): string {
  const filled = Math.floor(BAR_LENGTH * share);
  return '▰'.repeat(filled) + '▱'.repeat(BAR_LENGTH - filled);
}

function describeStatus(run: SavedRun, say: Say): string | undefined {
  if (run.interruption) return say(`run-interrupted-${run.interruption}`);
  if (run.status === 'finished') return `**${say(describeOutcome(run.maze, run.walk))}**`;
  if (run.status === 'stopped') return say('run-stopped');
  return run.status === 'paused' ? say('run-paused') : undefined;
}

/** `Back` keeps its place, and neither `Skip` nor `Quit` lies where `Play this maze` will. */
function rowsOf(run: SavedRun, say: Say): Row[] {
  const button = buttonsFor('run', run.id);
  if (isOver(run)) {
    const isCircling = run.status === 'finished' && run.walk.outcome === 'circling';
    const tremaux = isCircling
      ? [button('tremaux', say('button-tremaux'), ButtonStyle.Primary)]
      : [];
    const undo = run.skippedFrom === null ? [] : [button('undo', say('button-undo'))];
    return [
      row(button('replay', say('button-replay')), ...tremaux),
      row(button('back', say('button-back')), ...undo),
      row(button('play', say('button-play-this'))),
    ];
  }
  const toggle =
    run.status === 'paused'
      ? button('resume', say('button-resume'), ButtonStyle.Primary)
      : button('pause', say('button-pause'), ButtonStyle.Primary);
  return [
    row(button('junction', say('button-junction')), button('skip', say('button-skip'))),
    row(button('back', say('button-back')), toggle, button('step', say('button-step'))),
    quitRow(button, say, [gap(1), button('look', say('button-look'))]),
  ];
}
