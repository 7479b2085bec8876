import type { Tile } from '../maze/maze.js';
import { drain } from './draws.js';
import { Regions } from './regions.js';
import type { Generator } from './site.js';

/** Row by row: joins some neighbouring regions, then leads every region down to the next row. */
export const eller: Generator = (site, below) => {
  const regions = new Regions();
  for (const row of site.rows) {
    const isLast = row === site.rows.at(-1);
    for (const room of row.slice(1)) {
      if ((isLast || below(2) === 0) && regions.merge(room - 2, room)) site.join(room - 2, room);
    }
    if (isLast) return;

    const ledDown = new Set<Tile>();
    for (const room of drain([...row], below)) {
      if (ledDown.has(regions.of(room)) && below(3) > 0) continue;
      const under = room + 2 * site.width;
      site.join(room, under);
      regions.merge(room, under);
      ledDown.add(regions.of(room));
    }
  }
};
