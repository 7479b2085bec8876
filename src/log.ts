import { type DestinationStream, type LevelWithSilent, type Logger, pino } from 'pino';

export type Log = Logger;

const MOST_BYTES_UNREAD = 1024 * 1024;

/** Standard output, for a bot that must outlive a full disk or a reader that is stuck or gone. */
function forgivingOutput(): DestinationStream {
  const { stdout, stderr } = process;
  for (const stream of [stdout, stderr]) stream.removeAllListeners('error').on('error', () => {});
  // pino's own destination would retry a failed write for ever.
  return { write: (line) => stdout.writableLength < MOST_BYTES_UNREAD && stdout.write(line) };
}

export function makeLog(level: LevelWithSilent, destination = forgivingOutput()): Log {
  return pino({ level, serializers: { err: describeError } }, destination);
}

/** Only these fields: discord.js's errors carry tokens in others, and pg's carry passwords. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, code, stack } = error as NodeJS.ErrnoException;
  return { name, message, code, stack };
}
