import { resolve } from 'node:path';
import { quote } from '../engine/quote.js';
import type { Paper } from '../looks/paper/worksheet.js';
import { Refusal } from '../refusal.js';
import type { MazeFlags } from './maze-argument.js';

export const FORMATS = ['gif', 'svg', 'png', 'pdf'] as const;
export type Format = (typeof FORMATS)[number];

const MOST_MAZES = 100;

/** Each format's flag is the path to write. */
export interface GenerateFlags extends Partial<Record<Format, string>>, MazeFlags {
  readonly paper?: Paper;
  readonly solution?: boolean;
  readonly count?: string;
}

export function refuseFlags(source: string, flags: GenerateFlags): Refusal | undefined {
  const { count, solution, svg, png, pdf } = flags;
  const formats = FORMATS.filter((format) => flags[format] !== undefined);
  const paths = [source, ...formats.map((format) => flags[format] ?? '')].map((each) =>
    resolve(each),
  );

  const unnamed = formats.find((format) => flags[format] === '');
  if (unnamed) return new Refusal(`--${unnamed} needs a file's name, such as maze.${unnamed}.`);
  if (new Set(paths).size < paths.length)
    return new Refusal('One file is named twice. Give each format a file of its own.');
  if (solution && !svg && !png) {
    return new Refusal(
      pdf
        ? 'A worksheet always ends with its answer key. Leave --solution out.'
        : '--solution adds the route to --svg or --png. Give one of them, or leave it out.',
    );
  }

  if (flags.paper && !pdf) return new Refusal("--paper is a worksheet's size. Add --pdf OUT.pdf.");
  if (count === undefined) return undefined;
  if (!/^\d+$/.test(count) || Number(count) < 1 || Number(count) > MOST_MAZES)
    return new Refusal(
      `--count takes a whole number from 1 to ${MOST_MAZES}, not ${quote(count)}.`,
    );
  if (!pdf) return new Refusal('--count is the number of mazes on a worksheet. Add --pdf OUT.pdf.');
  const single = formats.find((format) => format !== 'pdf');
  if (single && Number(count) > 1)
    return new Refusal(`--${single} draws one maze, so it can't go with --count. Run it apart.`);
  return undefined;
}
