import { createInterface } from 'node:readline';
import { type Game, newGame, play as playMoves } from '../engine/game/game.js';
import { directionOfLetter } from '../engine/maze/direction.js';
import { isExit, isWall } from '../engine/maze/maze.js';
import { wholeOf } from '../engine/maze/window.js';
import { drawGrid } from '../looks/text.js';
import type { Reading } from '../reading/index.js';
import { Refusal } from '../refusal.js';
import { english } from '../words/languages.js';
import { type MazeFlags, readMazeArgument } from './maze-argument.js';

const NEXT_MOVE = 'Next move (u=Up, d=Down, r=Right, l=Left, q=Quit)? ';

/** Gives undefined once the input has ended. */
type Ask = (question: string) => Promise<string | undefined>;

export async function play(
  file: string | undefined,
  flags: MazeFlags,
): Promise<Refusal | undefined> {
  const input = createInterface({ input: process.stdin, crlfDelay: Number.POSITIVE_INFINITY });
  const answers = input[Symbol.asyncIterator]();
  const ask: Ask = async (question) => {
    process.stdout.write(question);
    const { value } = await answers.next();
    // A terminal echoes the Enter that ends the line; a pipe doesn't.
    if (!process.stdin.isTTY || value === undefined) console.log();
    return value?.trim();
  };

  try {
    const name = file ?? (await ask('Maze Filename? '));
    if (!name) return new Refusal('No maze was named. Try: maze-rat play maze.txt');
    const reading = await readMazeArgument(name, flags);
    if (reading instanceof Refusal) return reading;
    console.log(await playToTheEnd(reading, ask));
    return undefined;
  } finally {
    input.close();
  }
}

async function playToTheEnd(reading: Reading, ask: Ask): Promise<string> {
  let game = newGame(reading.maze);
  for (;;) {
    console.log(drawAsInFile(game, reading));
    if (game.status === 'won') return english('won');
    const answer = (await ask(NEXT_MOVE)) ?? 'q';
    if (answer.toLowerCase() === 'q') return english('lost');
    const direction = directionOfLetter(answer);
    if (!direction) continue;
    const turn = playMoves(game, [direction]);
    if (turn.stumble) console.log(english('illegal-move'));
    game = turn.game;
  }
}

/** Only the player is added: no trail, and no `E` unless the file marks its exit. */
function drawAsInFile(
  { maze, state: { player } }: Game,
  { floorGlyph, exitMarked }: Reading,
): string {
  return drawGrid(maze, wholeOf(maze), (tile) => {
    if (tile === player) return '*';
    if (exitMarked && isExit(maze, tile)) return 'E';
    return isWall(maze, tile) ? maze.wallGlyph : floorGlyph;
  });
}
