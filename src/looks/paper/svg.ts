import type { Drawing, Layer, Point } from './drawing.js';

const MM_PER_TILE = 5;
/** What fits across both A4 and Letter. */
const LONGEST_MM = 190;

export function drawSvg({ width, height, layers }: Drawing): Uint8Array {
  const scale = Math.min(MM_PER_TILE, LONGEST_MM / Math.max(width, height));
  const size = `width="${rounded(width * scale)}mm" height="${rounded(height * scale)}mm"`;
  const lines = [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="0 0 ${width} ${height}">`,
    `<rect width="${width}" height="${height}" fill="white"/>`,
    ...layers.map(pathOf),
    '</svg>\n',
  ];
  return new TextEncoder().encode(lines.join('\n'));
}

function pathOf({ name, colour, thickness, segments }: Layer): string {
  const spell = (point: Point) => point.map(rounded).join(' ');
  const data = segments.map(([from, to]) => `M${spell(from)}L${spell(to)}`).join('');
  const pen = `stroke="rgb(${colour})" stroke-width="${thickness}" stroke-linecap="round"`;
  return `<path class="${name}" fill="none" ${pen} d="${data}"/>`;
}

function rounded(length: number): number {
  return Number(length.toFixed(2));
}
