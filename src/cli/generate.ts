import { randomInt } from 'node:crypto';
import { basename } from 'node:path';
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
import { makePlainText } from '../engine/maze/plain-text.js';
import { quote } from '../engine/quote.js';
import { drawingOf } from '../looks/paper/maze-drawing.js';
import { drawPng } from '../looks/paper/png.js';
import { drawSvg } from '../looks/paper/svg.js';
import type { Exercise } from '../looks/paper/worksheet.js';
import { drawCarving } from '../looks/picture/carving-gif.js';
import { Refusal } from '../refusal.js';
import { FORMATS, type GenerateFlags, refuseFlags } from './generate-flags.js';
import { readMazeArgument } from './maze-argument.js';
import { savePicture } from './output.js';

export async function generate(text: string, flags: GenerateFlags): Promise<Refusal | undefined> {
  const refusal = refuseFlags(text, flags);
  if (refusal) return refusal;
  const recipe = parseRecipe(text);
  const code = recipe ? inventCode(recipe, randomInt) : parseCode(text);
  const exercises = code ? seriesOf(code, flags) : await ownMaze(text, flags);
  if (exercises instanceof Refusal) return exercises;
  const [{ maze }] = exercises;
  const site = flags.gif ? code?.recipe.carve?.(drawsOf(code)) : undefined;
  if (flags.gif && !site) {
    return new Refusal(
      `--gif shows a generated maze being carved, and ${quote(text)} was not. For the rat's run, use solve --gif.`,
    );
  }

  const drawers = {
    gif: () => site && drawCarving(site),
    svg: () => drawSvg(drawingOf(maze, flags)),
    png: () => drawPng(drawingOf(maze, flags)),
    // pdf-lib is slow to load, and nothing else needs it.
    pdf: async () =>
      (await import('../looks/paper/worksheet.js')).drawWorksheet(exercises, flags.paper),
  };
  for (const format of FORMATS) {
    const path = flags[format];
    const bytes = path && (await drawers[format]());
    const unsaved = bytes && (await savePicture(path, { bytes }));
    if (unsaved) return unsaved;
  }

  if (!flags.pdf) console.log(makePlainText(maze));
  if (code) console.error(exercises.map(({ name }) => name).join('\n'));
  return undefined;
}

function seriesOf(first: Code, { count = '1' }: GenerateFlags): [Exercise, ...Exercise[]] {
  const exerciseOf = (code: Code) => ({ name: makeCode(code), maze: mazeOf(code) });
  return [exerciseOf(first), ...seriesFrom(first, Number(count)).slice(1).map(exerciseOf)];
}

async function ownMaze(text: string, flags: GenerateFlags): Promise<[Exercise] | Refusal> {
  const reading = await readMazeArgument(text, flags);
  if (reading instanceof Refusal) return reading;
  return Number(flags.count ?? 1) > 1
    ? new Refusal(`--count makes more mazes like a code's, and ${quote(text)} is not a code.`)
    : [{ name: basename(text), maze: reading.maze }];
}
