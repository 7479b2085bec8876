import { LRUCache } from 'lru-cache';
import type { Say } from '../../words/say.js';
import type { Row } from '../wire/view.js';

const known = new LRUCache<string, { key: string; say: Say; rows: Row[] }>({ max: 1000 });

/**
 * A board's buttons seldom change from one frame to the next, and the same rows are encoded only
 * once. `key` must hold all that they depend on and that can change in one game or run.
 */
export function rememberedRows(id: string, key: string, say: Say, build: () => Row[]): Row[] {
  const last = known.get(id);
  if (last?.key === key && last.say === say) return last.rows;
  const rows = build();
  known.set(id, { key, say, rows });
  return rows;
}
