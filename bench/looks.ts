import { generate } from '../src/engine/codes/code.js';
import { type Size, sizedRecipe } from '../src/engine/codes/sizes.js';
import { newGame, play } from '../src/engine/game/game.js';
import { gameScene } from '../src/engine/game/game-scene.js';
import { bestLine } from '../src/engine/search.js';
import { LOOK_NAMES, LOOKS } from '../src/looks/index.js';
import { english } from '../src/words/languages.js';
import { figure, report } from './figures.js';

const BOARDS = 500;
const SIZES: readonly Size[] = ['medium', 'huge'];

/** The CPU time to draw a board in each look, with its key and any encoding. */
export async function looks(): Promise<void> {
  for (const size of SIZES) {
    const maze = generate({ recipe: sizedRecipe(size), word: 'bench' });
    let game = newGame(maze);
    const scenes = (bestLine(maze) ?? []).map((move) => {
      game = play(game, [move]).game;
      return gameScene(game);
    });
    for (const name of LOOK_NAMES) {
      const msABoard = () => {
        const before = process.cpuUsage();
        const rounds = Math.ceil(BOARDS / scenes.length);
        for (let round = 0; round < rounds; round++) {
          for (const scene of scenes) LOOKS[name](scene, english);
        }
        const { user, system } = process.cpuUsage(before);
        return (user + system) / 1000 / (rounds * scenes.length);
      };
      msABoard();
      report(`Drawing a ${size} board as ${name}`, `${figure(msABoard())} ms of CPU`);
    }
  }
}
