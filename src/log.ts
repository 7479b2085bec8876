import { type DestinationStream, type LevelWithSilent, type Logger, pino } from 'pino';

export type Log = Logger;

export function makeLog(level: LevelWithSilent, destination?: DestinationStream): Log {
  return pino({ level, serializers: { err: describeError } }, destination);
}

/** Only these fields: discord.js's errors carry tokens in others, and pg's carry passwords. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { message: String(error) };
  const { name, message, code, stack } = error as NodeJS.ErrnoException;
  return { name, message, code, stack };
}
