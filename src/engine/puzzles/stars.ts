type Stars = 1 | 2 | 3;

interface Win {
  readonly moves: number;
  readonly par: number;
  readonly helped: boolean;
}

export function starsFor({ moves, par, helped }: Win): Stars {
  if (moves <= par && !helped) return 3;
  return moves <= 1.5 * par ? 2 : 1;
}
