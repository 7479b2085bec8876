import * as pdf from 'pdf-lib';
import type { Maze } from '../../engine/maze/maze.js';
import { parOf } from '../../engine/par.js';
import { type Drawing, LABEL_SIZE, type Layer, rounded } from './drawing.js';
import { drawingOf, hasArrows } from './maze-drawing.js';
import { CAPTION_HEIGHT, planPages } from './page-plan.js';

export interface Exercise {
  /** Its code, or its file's name. */
  readonly name: string;
  readonly maze: Maze;
}

const PAPERS = { a4: pdf.PageSizes.A4, letter: pdf.PageSizes.Letter };

export type Paper = keyof typeof PAPERS;

// In points. A PDF counts y upwards.
const MARGIN = 40;
const HEADING_DROP = 56;
const AREA_DROP = HEADING_DROP + 24;
const CAPTION_SIZE = 10;
const LEAST_TEXT_SIZE = 6.5;

interface Sheet {
  readonly document: pdf.PDFDocument;
  readonly font: pdf.PDFFont;
  readonly size: [width: number, height: number];
}

interface Section {
  readonly heading: string;
  readonly aside: string;
  readonly solution: boolean;
  /** Points to a tile. A corridor is two tiles wide. */
  readonly leastScale: number;
  instruction(maze: Maze): string;
  caption(exercise: Exercise): string;
}

const SECTIONS: readonly Section[] = [
  {
    heading: 'Mazes',
    aside: `Name ${'_'.repeat(32)}`,
    solution: false,
    leastScale: 7.5,
    instruction(maze) {
      if (maze.puzzle) return 'Write down the fewest moves that get the rat out.';
      return hasArrows(maze)
        ? 'Draw the shortest way from the arrow on the left to the arrow on the right.'
        : 'Draw the shortest way from the dot to the square.';
    },
    caption: ({ name }) => name,
  },
  {
    heading: 'Answer key',
    aside: '',
    solution: true,
    leastScale: 3.5,
    instruction: ({ puzzle }) =>
      puzzle
        ? 'Other lines of the same length are as good.'
        : 'Each line is a shortest way. Where walls are thin, from one room to the next is two steps.',
    caption({ name, maze }) {
      const par = parOf(maze);
      return `${name}: ${par === null ? 'no way out' : `${par} ${maze.puzzle ? 'moves' : 'steps'}`}`;
    },
  },
];

/** The mazes, and then their answers on pages of their own. */
export async function drawWorksheet(exercises: readonly Exercise[], paper: Paper = 'a4') {
  // With no dates in it, one code always gives the same file.
  const document = await pdf.PDFDocument.create({ updateMetadata: false });
  document.setTitle(`Mazes from ${exercises[0]?.name}`);
  const font = await document.embedFont(pdf.StandardFonts.Helvetica);
  const sheet = { document, font, size: PAPERS[paper] };
  for (const section of SECTIONS) addSection(sheet, section, exercises);
  return document.save();
}

function addSection(sheet: Sheet, section: Section, exercises: readonly Exercise[]): void {
  const {
    font,
    size: [pageWidth, pageHeight],
  } = sheet;
  const drawn = exercises.map((each) => ({ ...each, drawing: drawingOf(each.maze, section) }));
  const largest = {
    width: Math.max(...drawn.map(({ drawing }) => drawing.width)),
    height: Math.max(...drawn.map(({ drawing }) => drawing.height)),
  };
  const area = { width: pageWidth - 2 * MARGIN, height: pageHeight - AREA_DROP - MARGIN };
  const hasText = drawn.some(({ drawing }) => drawing.labels.length > 0);
  const leastScale = hasText ? LEAST_TEXT_SIZE / LABEL_SIZE : section.leastScale;
  const { columns, rows, slot, scale } = planPages(area, largest, drawn.length, leastScale);

  let page: pdf.PDFPage | undefined;
  for (const [index, exercise] of drawn.entries()) {
    const place = index % (columns * rows);
    if (!page || place === 0) page = addPage(sheet, section, exercise.maze);
    const middle = MARGIN + ((place % columns) + 0.5) * slot.width;
    const top = pageHeight - AREA_DROP - Math.floor(place / columns) * slot.height - CAPTION_HEIGHT;

    const caption = printable(`${index + 1}.  ${section.caption(exercise)}`, font);
    const widthPerSize = font.widthOfTextAtSize(caption, 1);
    const size = Math.min(CAPTION_SIZE, (0.95 * slot.width) / widthPerSize);
    page.drawText(caption, { font, size, x: middle - (size * widthPerSize) / 2, y: top + 3 });
    const { drawing } = exercise;
    const left = middle - (drawing.width * scale) / 2;
    addLayers(page, drawing, left, top, scale);
    for (const {
      text,
      at: [x, y],
    } of drawing.labels) {
      page.drawText(text, {
        font,
        size: LABEL_SIZE * scale,
        x: left + x * scale,
        y: top - y * scale,
      });
    }
  }
}

function addPage({ document, font, size }: Sheet, section: Section, maze: Maze): pdf.PDFPage {
  const page = document.addPage(size);
  const y = page.getHeight() - HEADING_DROP;
  const small = { font, size: CAPTION_SIZE };
  const asideX = page.getWidth() - MARGIN - font.widthOfTextAtSize(section.aside, CAPTION_SIZE);
  page.drawText(section.heading, { font, size: 20, x: MARGIN, y });
  page.drawText(section.aside, { ...small, x: asideX, y });
  page.drawText(section.instruction(maze), { ...small, x: MARGIN, y: y - 18 });
  return page;
}

/** A file's name may have letters that the font lacks. */
function printable(text: string, font: pdf.PDFFont): string {
  const letters = new Set(font.getCharacterSet());
  return text.replace(/./gsu, (letter) => (letters.has(letter.codePointAt(0) ?? 0) ? letter : '?'));
}

function addLayers(page: pdf.PDFPage, drawing: Drawing, left: number, top: number, scale: number) {
  const operators = [
    pdf.pushGraphicsState(),
    pdf.concatTransformationMatrix(scale, 0, 0, -scale, left, top),
    pdf.setLineCap(pdf.LineCapStyle.Round),
    ...drawing.layers.flatMap(operatorsOf),
    pdf.popGraphicsState(),
  ];
  const { context } = page.doc;
  page.node.addContentStream(context.register(context.flateStream(operators.join('\n'))));
}

/** As text, since pdf-lib's object for each line makes a sheet of big mazes slow and vast. */
function operatorsOf({ colour: [red, green, blue], thickness = 0, segments, boxes }: Layer) {
  const rgb = [red / 255, green / 255, blue / 255] as const;
  const lines = segments?.map(([from, to]) => `${from.join(' ')} m ${to.join(' ')} l`).join(' ');
  const shapes = boxes?.map((box) => `${box.map(rounded).join(' ')} re`).join(' ');
  return [
    ...(lines
      ? [pdf.setStrokingRgbColor(...rgb), pdf.setLineWidth(thickness), lines, pdf.stroke()]
      : []),
    ...(shapes ? [pdf.setFillingRgbColor(...rgb), shapes, pdf.fill()] : []),
  ];
}
