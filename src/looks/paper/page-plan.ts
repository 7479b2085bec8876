interface Size {
  readonly width: number;
  readonly height: number;
}

/** How a page is shared out among mazes of one size. */
interface PagePlan {
  readonly columns: number;
  readonly rows: number;
  readonly slot: Size;
  /** Points to a tile. */
  readonly scale: number;
}

/** Above each maze, in points. */
export const CAPTION_HEIGHT = 26;
const MOST_COLUMNS = 3;
const MOST_ROWS = 4;
const MOST_SCALE = 24;

/** The fewest pages that keep a tile to `leastScale` or more, and then the biggest mazes. */
export function planPages(area: Size, maze: Size, count: number, leastScale: number): PagePlan {
  const planOf = (columns: number, rows: number): PagePlan => {
    const slot = { width: area.width / columns, height: area.height / rows };
    const fits = [slot.width / maze.width, (slot.height - CAPTION_HEIGHT) / maze.height];
    return { columns, rows, slot, scale: Math.min(MOST_SCALE, ...fits) };
  };
  const pagesOf = ({ columns, rows }: PagePlan) => Math.ceil(count / (columns * rows));

  let best = planOf(1, 1);
  for (let columns = 1; columns <= MOST_COLUMNS; columns++) {
    for (let rows = 1; rows <= MOST_ROWS; rows++) {
      const plan = planOf(columns, rows);
      const gain = pagesOf(best) - pagesOf(plan) || plan.scale - best.scale;
      if (plan.scale >= leastScale && gain > 0) best = plan;
    }
  }
  return best;
}
