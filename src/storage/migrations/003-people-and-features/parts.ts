import { sql } from 'kysely';
import type { AnySql } from '../step.js';

interface Row {
  readonly id: string;
  readonly state: string;
  readonly history_from: string;
  readonly text: string;
}

/** A position had a field for its kind of puzzle. It now lists the pieces that are left. */
export async function listPieces(database: AnySql): Promise<void> {
  const { rows } = await sql<Row>`
    select games.id, state, history_from, text from games join mazes on mazes.id = maze_id
    where puzzle in ('cat', 'cheese')`.execute(database);
  for (const { id, state, history_from: from, text } of rows) {
    await sql`
      update games set state = ${converted(state, text)}, history_from = ${converted(from, text)}
      where id = ${id}`.execute(database);
  }
}

/** `eaten` had one bit for each cheese, in reading order. */
function converted(state: string, mazeText: string): string {
  const { player, cat, eaten }: { player: number; cat?: number; eaten: number } = JSON.parse(state);
  if (cat !== undefined) return JSON.stringify({ player, pieces: { cat: [cat] } });
  const tiles = Array.from(mazeText.replaceAll('\n', '').matchAll(/o/g), ({ index }) => index);
  const cheese = tiles.filter((_, bit) => !(eaten & (1 << bit)));
  return JSON.stringify({ player, pieces: { cheese } });
}
