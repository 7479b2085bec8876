import type { Locator, Page } from 'playwright-core';
import { generate, parseCode } from '../../../src/engine/codes/code.js';
import { movesOfPress, newGame, play, type Stride } from '../../../src/engine/game/game.js';
import type { Move } from '../../../src/engine/rules/rules.js';
import { bestLine } from '../../../src/engine/search.js';

const LABELS = { up: '⬆️', down: '⬇️', left: '⬅️', right: '➡️', wait: 'Wait' };

/** The labels of the buttons that win the maze or puzzle of a code, with no press wasted. */
export function winningPresses(text: string, stride: Stride): string[] {
  const code = parseCode(text);
  if (!code) throw new Error(`${text} is not a code.`);
  let game = newGame(generate(code), { stride });
  const line = bestLine(game.maze) ?? [];
  const presses: Move[] = [];
  for (let move = line[0]; move; move = line[game.steps]) {
    game = play(game, movesOfPress(game, move)).game;
    presses.push(move);
  }
  return presses.map((move) => LABELS[move]);
}

/** Uses the demo as a visitor does. Each action ends once the page has settled. */
export class Performer {
  constructor(private readonly page: Page) {}

  /** The newest message that has this text. */
  message(text: string): Locator {
    return this.page.getByRole('article').filter({ hasText: text }).last();
  }

  async type(line: string): Promise<void> {
    await this.page.getByRole('textbox').fill(line);
  }

  /** Sends what was typed, and waits for an answer with this text. */
  async send(answer: string): Promise<void> {
    await this.page.getByRole('textbox').press('Enter');
    await this.see(answer);
  }

  async see(text: string): Promise<void> {
    await this.message(text).waitFor();
    await this.#settle();
  }

  /** Presses the newest button of this label, and waits for the channel to change. */
  async press(label: string): Promise<void> {
    const messages = this.page.getByRole('region', { name: 'Messages' });
    const before = await messages.textContent();
    await this.#button(label).click();
    await this.page.waitForFunction(({ element, text }) => element?.textContent !== text, {
      element: await messages.elementHandle(),
      text: before,
    });
    await this.#settle();
  }

  async become(member: string): Promise<void> {
    await this.#button(member).click();
    await this.#settle();
  }

  #button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true }).last();
  }

  async #settle(): Promise<void> {
    await this.page.locator('[aria-busy=false]').waitFor({ state: 'attached' });
    await this.page
      .getByRole('img')
      .evaluateAll((images) => Promise.allSettled(images.map((image) => image.decode())));
  }
}
