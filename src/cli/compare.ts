import { compareSolvers } from '../engine/solvers/compare.js';
import { comparisonTable } from '../looks/comparison-table.js';
import { drawComparison } from '../looks/picture/comparison-png.js';
import { Refusal } from '../refusal.js';
import { type MazeFlags, readMazeArgument } from './maze-argument.js';
import { savePicture } from './output.js';

export async function compare(
  file: string,
  flags: MazeFlags & { png?: string },
): Promise<Refusal | undefined> {
  const reading = await readMazeArgument(file, flags);
  if (reading instanceof Refusal) return reading;
  console.log(comparisonTable(compareSolvers(reading.maze)));
  return flags.png ? savePicture(flags.png, drawComparison(reading.maze)) : undefined;
}
