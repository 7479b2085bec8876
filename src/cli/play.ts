import { type Game, newGame, play as playMoves } from '../engine/game/game.js';
import { withSpoilers } from '../engine/game/spoiler.js';
import { restart, undo } from '../engine/game/take-back.js';
import { parseMoves } from '../engine/game/typed-moves.js';
import { isExit, isWall } from '../engine/maze/maze.js';
import { wholeOf } from '../engine/maze/window.js';
import { parOf } from '../engine/par.js';
import { Problem } from '../engine/phrase.js';
import { hintFor } from '../engine/puzzles/hint.js';
import { describeRules, newsOf } from '../engine/puzzles/news.js';
import { starsOf } from '../engine/puzzles/stars.js';
import { rulesOf } from '../engine/rules/index.js';
import { withPlayer } from '../engine/scene.js';
import { drawGrid } from '../looks/text.js';
import type { Reading } from '../reading/index.js';
import { Refusal } from '../refusal.js';
import { english } from '../words/languages.js';
import { linesOf } from './lines.js';
import { type MazeFlags, readMazeArgument } from './maze-argument.js';
import { print } from './output.js';

/** What a line can do in a puzzle beside moving. Each is typed as its key, or as its name. */
const PUZZLE_ACTIONS = [
  { key: 'z', name: 'Undo', act: (game: Game) => undo(game).game },
  { key: 'x', name: 'Restart', act: (game: Game) => restart(game).game },
  { key: 'h', name: 'Hint', act: takeHint },
];

const LONGEST_LINE = 100_000;

/** Gives undefined once the input has ended. */
type Ask = (question: string) => Promise<string | undefined>;

export async function play(
  file: string | undefined,
  flags: MazeFlags,
): Promise<Refusal | undefined> {
  const answers = linesOf(process.stdin, LONGEST_LINE + 1);
  const ask: Ask = async (question) => {
    await print(question);
    const { value } = await answers.next();
    // A terminal echoes the Enter that ends the line; a pipe doesn't.
    if (!process.stdin.isTTY || value === undefined) console.log();
    if (!value || value.length <= LONGEST_LINE) return value?.trim();
    console.log(`That line was ignored: it is over ${LONGEST_LINE} characters long.`);
    return '';
  };

  try {
    const name = file ?? (await ask('Maze Filename? '));
    if (!name) return new Refusal('No maze was named. Try: maze-rat play maze.txt');
    const reading = await readMazeArgument(name, flags);
    if (reading instanceof Refusal) return reading;
    console.log(await playToTheEnd(reading, ask));
    return undefined;
  } finally {
    await answers.return(undefined);
  }
}

async function playToTheEnd(reading: Reading, ask: Ask): Promise<string> {
  const { maze } = reading;
  const actions = maze.puzzle ? PUZZLE_ACTIONS : [];
  const choices = [
    'u=Up, d=Down, r=Right, l=Left',
    ...(rulesOf(maze).moves.includes('wait') ? ['w=Wait'] : []),
    ...actions.map(({ key, name }) => `${key}=${name}`),
    'q=Quit',
  ];
  for (const rule of describeRules(maze)) console.log(english(rule));

  for (let game = newGame(maze); ; ) {
    console.log(drawAsInFile(game, reading));
    if (maze.puzzle) console.log(scoreOf(game));
    if (game.status === 'won') return english('won');
    for (const news of newsOf(game)) console.log(english(news));
    const line = (await ask(`Next move (${choices.join(', ')})? `)) ?? 'q';
    const word = line.toLowerCase();
    if (word === 'q') return english('lost');
    const action = actions.find(({ key, name }) => word === key || word === name.toLowerCase());
    if (action) game = action.act(game);
    else if (line) game = makeMoves(game, line);
  }
}

function makeMoves(game: Game, line: string): Game {
  const moves = parseMoves(line, { moves: rulesOf(game.maze).moves });
  if (moves instanceof Problem) {
    console.log(english(moves));
    return game;
  }
  const { game: after, stumble } = playMoves(game, moves);
  if (stumble) {
    const { move, number, total } = stumble;
    if (total > 1) console.log(`Stopped at move ${number} of ${total}, which is ${move}.`);
    console.log(english('illegal-move'));
  }
  return after;
}

function takeHint(game: Game): Game {
  console.log(english(hintFor(game)));
  return withSpoilers(game, 'hint');
}

function scoreOf(game: Game): string {
  const score = `Moves: ${game.steps}. Par: ${parOf(game.maze) ?? 0}.`;
  const stars = starsOf(game);
  return stars ? `${score} Stars: ${stars} of 3.` : score;
}

/** Only the player and the pieces are added: no trail, and no `E` unless the file marks its exit. */
function drawAsInFile({ maze, state }: Game, { floorGlyph, exitMarked }: Reading): string {
  const figures = withPlayer(rulesOf(maze).pieces(maze, state), state.player);
  return drawGrid(
    maze,
    wholeOf(maze),
    (tile) => {
      if (exitMarked && isExit(maze, tile)) return 'E';
      return isWall(maze, tile) ? maze.wallGlyph : floorGlyph;
    },
    figures,
  );
}
