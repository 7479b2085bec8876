import { randomInt } from 'node:crypto';
import { explainBadCode } from '../engine/codes/bad-code.js';
import {
  type Code,
  drawsOf,
  makeCode,
  generate as mazeOf,
  parseCode,
  parseRecipe,
} from '../engine/codes/code.js';
import { inventCode } from '../engine/codes/invent-code.js';
import { seriesFrom } from '../engine/codes/series.js';
import { SIZE_NAMES } from '../engine/codes/sizes.js';
import type { Site } from '../engine/generators/site.js';
import { makePlainText } from '../engine/maze/plain-text.js';
import { quote } from '../engine/quote.js';
import { list } from '../host-words.js';
import { drawingOf } from '../looks/paper/drawing.js';
import { drawPng } from '../looks/paper/png.js';
import { drawSvg } from '../looks/paper/svg.js';
import { drawCarving } from '../looks/picture/carving-gif.js';
import { Refusal } from '../refusal.js';
import { english } from '../words/languages.js';
import { FORMATS, type Format, type GenerateFlags, refuseFlags } from './generate-flags.js';
import { savePicture } from './output.js';

interface Order {
  /** The first code's maze. */
  readonly site: Site;
  readonly codes: readonly Code[];
  readonly solution?: boolean;
}

const DRAWERS: Record<Format, (order: Order) => Uint8Array | Promise<Uint8Array>> = {
  gif: ({ site }) => drawCarving(site),
  svg: ({ site, solution }) => drawSvg(drawingOf(site.toMaze(), { solution })),
  png: ({ site, solution }) => drawPng(drawingOf(site.toMaze(), { solution })),
  // pdf-lib is slow to load, and nothing else needs it.
  pdf: async ({ codes }) => (await import('../looks/paper/worksheet.js')).drawWorksheet(codes),
};

export async function generate(text: string, flags: GenerateFlags): Promise<Refusal | undefined> {
  const recipe = parseRecipe(text);
  const code = recipe ? inventCode(recipe, randomInt) : parseCode(text);
  if (!code) return notACode(text);
  const refusal = refuseFlags(flags);
  if (refusal) return refusal;

  const codes = seriesFrom(code, Number(flags.count ?? 1));
  for (const format of FORMATS) {
    const path = flags[format];
    if (!path) continue;
    const site = code.recipe.carve?.(drawsOf(code));
    if (!site) {
      return new Refusal(
        `--${format} draws plain mazes only, and ${quote(text)} is a puzzle. Leave it out to print the puzzle as text.`,
      );
    }
    const bytes = await DRAWERS[format]({ site, codes, solution: flags.solution });
    const unsaved = await savePicture(path, { bytes });
    if (unsaved) return unsaved;
  }

  if (!flags.pdf) console.log(makePlainText(mazeOf(code)));
  console.error(codes.map(makeCode).join('\n'));
  return undefined;
}

function notACode(text: string): Refusal {
  const problem = explainBadCode(text);
  const advice = problem
    ? english(problem)
    : `Give a size (${list(SIZE_NAMES, 'or')}), alone or with a hyphen and 1 to 32 letters a–z or digits, as in medium-cheese. A generator's code is like wilson-21x15-brie, and a puzzle's like cat-hard-brie.`;
  return new Refusal(`${quote(text)} is not a code. ${advice}`);
}
