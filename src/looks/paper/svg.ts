import { type Drawing, LABEL_SIZE, type Label, type Layer, rounded } from './drawing.js';

const MM_PER_TILE = 5;
/** What fits across both A4 and Letter. */
const LONGEST_MM = 190;

export function drawSvg({ width, height, layers, labels }: Drawing): Uint8Array {
  const scale = Math.min(MM_PER_TILE, LONGEST_MM / Math.max(width, height));
  const mm = (length: number) => `${Number((length * scale).toFixed(2))}mm`;
  const lines = [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${mm(width)}" height="${mm(height)}" viewBox="0 0 ${width} ${height}">`,
    `<rect width="${width}" height="${height}" fill="white"/>`,
    ...layers.flatMap(pathsOf),
    ...labels.map(textOf),
    '</svg>\n',
  ];
  return new TextEncoder().encode(lines.join('\n'));
}

function pathsOf({ name, colour, thickness, segments = [], boxes = [] }: Layer): string[] {
  const spell = (...lengths: readonly number[]) => lengths.map(rounded).join(' ');
  const lines = segments.map(([from, to]) => `M${spell(...from)}L${spell(...to)}`).join('');
  const shapes = boxes
    .map(([x, y, w, h]) => `M${spell(x, y)}h${spell(w)}v${spell(h)}h${spell(-w)}z`)
    .join('');
  const pen = `stroke="rgb(${colour})" stroke-width="${thickness}" stroke-linecap="round"`;
  return [
    lines && `<path class="${name}" fill="none" ${pen} d="${lines}"/>`,
    shapes && `<path class="${name}" fill="rgb(${colour})" d="${shapes}"/>`,
  ].filter(Boolean);
}

function textOf({ text, at: [x, y] }: Label): string {
  const escaped = text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const font = `font-family="Helvetica, Arial, sans-serif" font-size="${LABEL_SIZE}"`;
  return `<text x="${rounded(x)}" y="${rounded(y)}" ${font}>${escaped}</text>`;
}
