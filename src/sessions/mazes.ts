import { randomInt } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import { type ChosenMaze, mazeOf } from '../domain/saved.js';
import { type Code, generate, makeCode, parseRecipe } from '../engine/codes/code.js';
import { inventCode } from '../engine/codes/invent-code.js';
import type { Recipe } from '../engine/codes/recipe.js';
import type { Game } from '../engine/game/game.js';
import { perfectPresses } from '../engine/game/perfect-play.js';
import { fingerprintOf } from '../engine/maze/fingerprint.js';
import type { Maze } from '../engine/maze/maze.js';
import type { Phrase } from '../engine/phrase.js';
import type { SolverName } from '../engine/solvers/index.js';
import { bytesOf, type Walk } from '../engine/solvers/walk.js';
import { walkOf } from '../engine/solvers/walks.js';
import type { Workers } from '../worker/workers.js';
import type { Caller } from './caller.js';
import { Hints } from './hints.js';
import { firstStrideOf } from './new-saved.js';
import { ReadyMixes } from './ready-mixes.js';

/** Quicker to do than to hand to a thread, which may have to start first. */
const QUICK_RECIPES = ['small', 'medium', 'large'];
const QUICK_TILES = 1000;

const WALK_BYTES_REMEMBERED = 32 * 1024 * 1024;

/** Generates and solves mazes without holding up anyone's press. */
export class Mazes {
  readonly #walks = new LRUCache<string, Walk>({
    maxSize: WALK_BYTES_REMEMBERED,
    sizeCalculation: bytesOf,
  });
  readonly #hints: Hints;
  readonly #readyMixes = new ReadyMixes((code) => this.#make(code));

  constructor(private readonly workers: Workers) {
    this.#hints = new Hints(workers);
  }

  async ofCode(code: Code, caller: Caller): Promise<ChosenMaze> {
    const chosen = await this.#make(code, caller);
    this.#readyMixes.prepareAfter(code.recipe, false);
    return chosen;
  }

  /** A secret code is too long to be found by trying them all. */
  async fresh(recipe: Recipe, caller: Caller, { isSecret = false } = {}): Promise<ChosenMaze> {
    const chosen =
      (await this.#readyMixes.take(recipe, isSecret)) ??
      (await this.#make(inventCode(recipe, randomInt, { isSecret }), caller));
    this.#readyMixes.prepareAfter(recipe, isSecret);
    return chosen;
  }

  /** A fresh maze of the same recipe. One that has no recipe is given back as it is. */
  async freshLike(chosen: ChosenMaze, caller: Caller, secrecy = {}): Promise<ChosenMaze> {
    const recipe = parseRecipe(chosen.recipe ?? '');
    return recipe ? this.fresh(recipe, caller, secrecy) : mazeOf(chosen);
  }

  /** Remembered, so that each press on a run needn't solve the maze again. */
  async walk(maze: Maze, solver: SolverName, caller?: Caller): Promise<Walk> {
    const key = `${solver}:${fingerprintOf(maze)}`;
    const walk =
      this.#walks.get(key) ??
      (isQuick(maze)
        ? walkOf(maze, solver)
        : await this.workers.mazes.run('walk', { maze, solver }, caller?.id));
    this.#walks.set(key, walk);
    return walk;
  }

  async perfectPresses(chosen: ChosenMaze, caller: Caller): Promise<number | null> {
    const task = { maze: chosen.maze, stride: firstStrideOf(chosen) };
    return isQuick(task.maze)
      ? perfectPresses(task.maze, task.stride)
      : this.workers.mazes.run('fewestPresses', task, caller.id);
  }

  hint(game: Game, caller: Caller): Promise<Phrase> {
    return this.#hints.of(game, caller.id);
  }

  async #make(code: Code, caller?: Caller): Promise<ChosenMaze> {
    const [name, recipe] = [makeCode(code), code.recipe.name];
    const maze = QUICK_RECIPES.includes(recipe)
      ? generate(code)
      : await this.workers.mazes.run('ofCode', name, caller?.id);
    return { maze, name, recipe };
  }
}

function isQuick({ puzzle, kinds }: Maze): boolean {
  return !puzzle && kinds.length <= QUICK_TILES;
}
