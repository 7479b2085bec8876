export type Point = readonly [x: number, y: number];
export type Segment = readonly [from: Point, to: Point];
export type Box = readonly [x: number, y: number, width: number, height: number];
export type Colour = readonly [red: number, green: number, blue: number];

/** All in one colour: straight lines with round ends, and filled boxes. */
export interface Layer {
  readonly name: string;
  readonly colour: Colour;
  readonly thickness?: number;
  readonly segments?: readonly Segment[];
  readonly boxes?: readonly Box[];
}

/** A line of black text, from the left end of its baseline. */
export interface Label {
  readonly text: string;
  readonly at: Point;
}

export const LABEL_SIZE = 0.7;

/** Something for paper, in no format yet. It is measured in a plain maze's tiles, from the top left. */
export interface Drawing {
  readonly width: number;
  readonly height: number;
  readonly layers: readonly Layer[];
  readonly labels: readonly Label[];
}

/** Broad as well as red, to be told from the walls by a printer with no colour. */
export function routeLayer(segments: readonly Segment[]): Layer {
  return { name: 'route', colour: [230, 70, 60], thickness: 0.45, segments };
}

export function rounded(length: number): number {
  return Number(length.toFixed(3));
}
