import * as pdf from 'pdf-lib';
import { type Code, generate, makeCode } from '../../engine/codes/code.js';
import type { Maze } from '../../engine/maze/maze.js';
import { shortestSteps } from '../../engine/maze/routes.js';
import { type Drawing, drawingOf } from './drawing.js';
import { CAPTION_HEIGHT, planPages } from './page-plan.js';

interface Exercise {
  readonly code: string;
  readonly maze: Maze;
}

// In points. A PDF counts y upwards.
const [PAGE_WIDTH, PAGE_HEIGHT] = pdf.PageSizes.A4;
const MARGIN = 40;
const HEADING_Y = PAGE_HEIGHT - 56;
const AREA_TOP = HEADING_Y - 24;
const AREA = { width: PAGE_WIDTH - 2 * MARGIN, height: AREA_TOP - MARGIN };
const CAPTION_SIZE = 10;

interface Section {
  readonly heading: string;
  readonly aside: string;
  readonly instruction: string;
  readonly solution: boolean;
  /** Points to a tile. A corridor is two tiles wide. */
  readonly leastScale: number;
  caption(exercise: Exercise): string;
}

const SECTIONS: readonly Section[] = [
  {
    heading: 'Mazes',
    aside: `Name ${'_'.repeat(32)}`,
    instruction: 'Draw the shortest way from the arrow on the left to the arrow on the right.',
    solution: false,
    leastScale: 7.5,
    caption: ({ code }) => code,
  },
  {
    heading: 'Answer key',
    aside: '',
    instruction: 'Each line is a shortest way. From one room to the next is two steps.',
    solution: true,
    leastScale: 3.5,
    caption: ({ code, maze }) => `${code}: ${shortestSteps(maze)} steps`,
  },
];

/** The mazes, which are all of one size, and then their answers on pages of their own. */
export async function drawWorksheet(codes: readonly Code[]): Promise<Uint8Array> {
  const exercises = codes.map((code) => ({ code: makeCode(code), maze: generate(code) }));
  // With no dates in it, one code always gives the same file.
  const document = await pdf.PDFDocument.create({ updateMetadata: false });
  document.setTitle(`Mazes from ${exercises[0]?.code}`);
  const font = await document.embedFont(pdf.StandardFonts.Helvetica);
  for (const section of SECTIONS) addSection(document, font, section, exercises);
  return document.save();
}

function addSection(
  document: pdf.PDFDocument,
  font: pdf.PDFFont,
  section: Section,
  exercises: readonly Exercise[],
): void {
  let page: pdf.PDFPage | undefined;
  for (const [index, exercise] of exercises.entries()) {
    const drawing = drawingOf(exercise.maze, section);
    const plan = planPages(AREA, drawing, exercises.length, section.leastScale);
    const { columns, rows, slot, scale } = plan;
    const place = index % (columns * rows);
    if (!page || place === 0) page = addPage(document, font, section);
    const middle = MARGIN + ((place % columns) + 0.5) * slot.width;
    const top = AREA_TOP - Math.floor(place / columns) * slot.height - CAPTION_HEIGHT;

    const caption = `${index + 1}.  ${section.caption(exercise)}`;
    const widthPerSize = font.widthOfTextAtSize(caption, 1);
    const size = Math.min(CAPTION_SIZE, (0.95 * slot.width) / widthPerSize);
    page.drawText(caption, { font, size, x: middle - (size * widthPerSize) / 2, y: top + 3 });
    addDrawing(page, drawing, middle - (drawing.width * scale) / 2, top, scale);
  }
}

function addPage(document: pdf.PDFDocument, font: pdf.PDFFont, section: Section): pdf.PDFPage {
  const page = document.addPage(pdf.PageSizes.A4);
  const small = { font, size: CAPTION_SIZE };
  const asideX = PAGE_WIDTH - MARGIN - font.widthOfTextAtSize(section.aside, CAPTION_SIZE);
  page.drawText(section.heading, { font, size: 20, x: MARGIN, y: HEADING_Y });
  page.drawText(section.aside, { ...small, x: asideX, y: HEADING_Y });
  page.drawText(section.instruction, { ...small, x: MARGIN, y: HEADING_Y - 18 });
  return page;
}

/** As text, since pdf-lib's object for each line makes a sheet of big mazes slow and vast. */
function addDrawing(page: pdf.PDFPage, drawing: Drawing, left: number, top: number, scale: number) {
  const operators = [
    pdf.pushGraphicsState(),
    pdf.concatTransformationMatrix(scale, 0, 0, -scale, left, top),
    pdf.setLineCap(pdf.LineCapStyle.Round),
    ...drawing.layers.flatMap(({ colour: [red, green, blue], thickness, segments }) => [
      pdf.setStrokingRgbColor(red / 255, green / 255, blue / 255),
      pdf.setLineWidth(thickness),
      segments.map(([from, to]) => `${from.join(' ')} m ${to.join(' ')} l`).join(' '),
      pdf.stroke(),
    ]),
    pdf.popGraphicsState(),
  ];
  const { context } = page.doc;
  page.node.addContentStream(context.register(context.flateStream(operators.join('\n'))));
}
