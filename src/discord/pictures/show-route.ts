import { ButtonStyle } from 'discord.js';
import { Problem, phrase } from '../../engine/phrase.js';
import { DEFAULT_SOLVER } from '../../engine/solvers/index.js';
import type { Denial } from '../../sessions/permission.js';
import { denySpoiling } from '../../sessions/spoilers/spoiling.js';
import { sayIn } from '../../words/languages.js';
import type { MazeChoice } from '../choosing/maze-choice.js';
import { languageOfMessage } from '../locales.js';
import { openRun } from '../opening/open-run.js';
import { type CommandRequest, type Handled, NOT_POSTED, Offer } from '../request.js';
import { aside, buttonsFor, lines, row, titleOf } from '../views/parts.js';

/** Answers with the maze's own picture and its shortest route. With no picture, the rat runs. */
export async function showRoute(request: CommandRequest, choice: MazeChoice): Handled {
  const { caller, reply, options } = request;
  const { runs, uploads, choices, spoilers } = request.services;
  const { chosen, backdrop, howRead } = choice;
  const [{ maze }, { isPrivate }] = [chosen, options];
  if (!backdrop) return openRun(request, { ...choice, isPrivate });

  const bytes = await uploads.pictures.drawOver(backdrop, { maze, shows: 'route' }, caller);
  if (bytes instanceof Problem) return openRun(request, { ...choice, isPrivate });
  // Asked after the drawing, in which time a game on this maze may have begun.
  const denial = await denySpoiling(request.services, caller, { maze, isPrivate });
  if (denial) return offerRoutePrivately(request, denial, choice);

  // The buttons name a run that is never posted, so they outlive the picture and a restart.
  const look = await choices.lookFor(caller, maze);
  const wish = { chosen, isPrivate, look, solver: DEFAULT_SOLVER, speed: 'normal' } as const;
  const button = buttonsFor('run', (await runs.create(caller, wish)).id);
  const say = sayIn(languageOfMessage(caller, isPrivate));
  const [title, facts] = [`**${titleOf(chosen, say)}**`, howRead ? say(howRead) : ''];
  const view = {
    content: lines(title, aside(facts)),
    contentWithoutPicture: lines(title, say('picture-not-attached'), aside(facts)),
    picture: { name: 'route.png', bytes, alt: `${say('alt-picture-route')} ${facts}` },
    rows: [
      row(
        button('replay', say('button-watch'), ButtonStyle.Primary),
        button('play', say('button-play-this')),
      ),
    ],
  };
  const posted = await reply.send(view, isPrivate);
  if (!posted) return NOT_POSTED;
  await spoilers.compared(maze, caller, posted);
  return undefined;
}

/** The button takes a lone guess, whose command is this one in private. */
async function offerRoutePrivately(
  { services, caller, options, say }: CommandRequest,
  denial: Denial,
  { chosen: { maze, name }, backdrop, howRead = phrase('picture-read') }: MazeChoice,
): Promise<Problem> {
  if (denial.act === 'spoil-fog') return denial;
  const command = { name: options.command.name, values: { private: true } };
  const guesses = [{ maze, howRead, legend: '' }];
  const { id } = await services.uploads.offer({ command, name, cause: howRead, guesses }, caller);
  services.uploads.pictures.backdrops.set(id, backdrop);
  const button = buttonsFor('guess', id, 0)('use', say('button-watch-privately'));
  return new Offer(denial, { content: say(denial), rows: [row(button)] });
}
