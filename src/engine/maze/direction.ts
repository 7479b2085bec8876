/** Clockwise. */
export const DIRECTIONS = ['up', 'right', 'down', 'left'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export const RIGHT_OF = { up: 'right', right: 'down', down: 'left', left: 'up' } as const;
export const LEFT_OF = { up: 'left', right: 'up', down: 'right', left: 'down' } as const;
export const OPPOSITE = { up: 'down', right: 'left', down: 'up', left: 'right' } as const;

export const OFFSET = {
  up: { row: -1, column: 0 },
  right: { row: 0, column: 1 },
  down: { row: 1, column: 0 },
  left: { row: 0, column: -1 },
} as const;
