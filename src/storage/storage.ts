import type { Refusal } from '../refusal.js';
import { Database } from './database.js';
import { Erasure } from './erasure.js';
import { GameStore } from './game-store.js';
import type { Location } from './location.js';
import { MazeStore } from './maze-store.js';
import { migrate } from './migrate.js';
import { ResultStore } from './result-store.js';
import { RunStore } from './run-store.js';

export interface Storage {
  readonly database: Database;
  readonly games: GameStore;
  readonly runs: RunStore;
  readonly results: ResultStore;
  readonly erasure: Erasure;
}

export async function openStorage(location: Location): Promise<Storage | Refusal> {
  const refusal = await migrate(location);
  if (refusal) return refusal;
  const database = new Database(location, 'hurried');
  const mazes = new MazeStore(database);
  return {
    database,
    games: new GameStore(database, mazes),
    runs: new RunStore(database, mazes),
    results: new ResultStore(database),
    erasure: new Erasure(database),
  };
}
