import type Libsql from 'libsql';
import BackgroundLibsql from 'libsql/promise';

const LOOK_EVERY_MS = 1000;
/** The first write after a checkpoint waits for the disk, so a quiet bot makes few. */
const ROWS_A_CHECKPOINT = 300;
/** Only a checkpoint between two writes lets the log start again. If none was, SQLite makes one. */
const MOST_PAGES = 10_000;

/** Merges SQLite's log into its file on another thread, so that presses seldom wait for the disk. */
export class Checkpointer {
  readonly #background: BackgroundLibsql;
  readonly #timer: NodeJS.Timeout;
  #rowsMerged = 0;
  #merging?: Promise<unknown>;

  constructor(path: string, writer: Libsql.Database) {
    writer.exec(`pragma wal_autocheckpoint = ${MOST_PAGES}`);
    const rowsWritten = writer.prepare('select total_changes()').pluck();
    this.#background = new BackgroundLibsql(path, { timeout: 0 });
    this.#timer = setInterval(
      () => this.#merge(Number(rowsWritten.all()[0])),
      LOOK_EVERY_MS,
    ).unref();
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    await this.#merging;
    this.#background.close();
  }

  async #merge(rowsWritten: number): Promise<void> {
    if (this.#merging || rowsWritten - this.#rowsMerged < ROWS_A_CHECKPOINT) return;
    this.#rowsMerged = rowsWritten;
    // A failure loses nothing, as the log keeps it all. The next write tells of a full disk.
    this.#merging = this.#background.exec('pragma wal_checkpoint(passive)').catch(() => {});
    await this.#merging;
    this.#merging = undefined;
  }
}
