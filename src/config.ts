import { existsSync, readFileSync } from 'node:fs';
import { legacyHookDecode } from '@exodus/bytes/encoding.js';
import { parse } from 'dotenv';
import { z } from 'zod';
import { isTimeZone } from './domain/daily/calendar.js';
import { systemCause } from './host-words.js';
import { Refusal } from './refusal.js';
import { parseLocation, URL_FORMS } from './storage/location.js';

type Environment = Readonly<Record<string, string | undefined>>;

const WHERE_THE_TOKEN_IS =
  'Open your app at https://discord.com/developers/applications, go to Bot, press Reset Token, and put the token in .env as DISCORD_TOKEN=…';

const NO_TOKEN = `is not set. To get a token:
  1. Open https://discord.com/developers/applications and press New Application.
  2. Go to Bot, press Reset Token, and copy the token.
  3. In this folder, make a file named .env (or copy .env.example) with the line DISCORD_TOKEN=your-token
To try Maze Rat with no token, run the demo from a checkout: npm run demo`;

const MISNAMED = new Refusal(
  'DISCORD_TOKEN is not set, but this folder has a file named .env.txt. Rename it to .env (Windows may be hiding the .txt).',
);

export const TOKEN_REJECTED = `Discord rejected DISCORD_TOKEN: it is mistyped, or has been reset. ${WHERE_THE_TOKEN_IS}`;

const notToken = (lookalike: RegExp, what: string) =>
  z.refine<string>((text) => !lookalike.test(text), {
    error: `holds ${what}, not a bot token. ${WHERE_THE_TOKEN_IS}`,
    abort: true,
  });

const token = z
  .string(NO_TOKEN)
  .overwrite((text) => text.replace(/^Bot\s+/i, ''))
  .check(
    notToken(/^\d+$/, 'an application id'),
    notToken(/^[\w-]{32}$/, 'a client secret'),
    notToken(/^[\da-f]{64}$/, 'a public key'),
    notToken(/[^\w.-]/, 'text with spaces or other stray characters'),
  );

function wholeNumber(least: number, most?: number) {
  const error = `must be a whole number from ${least}${most ? ` to ${most}` : ''}.`;
  const inRange = z
    .int(error)
    .min(least, error)
    .max(most ?? Number.MAX_SAFE_INTEGER, error);
  return z.string().regex(/^\d+$/, error).transform(Number).pipe(inRange);
}

const databaseUrl = z.string().transform((url, context) => {
  const location = parseLocation(url);
  if (!location)
    context.addIssue(`must be ${URL_FORMS}, with any symbols in a password %-encoded.`);
  return location ?? z.NEVER;
});

const shardIds = z
  .string()
  .regex(/^\[?\s*\d+(\s*,\s*\d+)*\s*\]?$/, 'must be shard numbers with commas between, as in 0,1.')
  .transform((text) => [...new Set(text.match(/\d+/g)?.map(Number))]);

const LOG_LEVELS = ['trace', 'debug', 'info', 'warn', 'error', 'fatal', 'silent'] as const;

const botSettings = z.object({
  DISCORD_TOKEN: token,
  DATABASE_URL: databaseUrl.prefault('file:data/maze-rat.db'),
  FRAME_MS: wholeNumber(1).default(1000),
  TIME_ZONE: z
    .string()
    .refine(isTimeZone, 'must be the IANA name of a time zone, as in Europe/Berlin.')
    .default('UTC'),
  MAZES_DIR: z.string().optional(),
  SUPPORT_URL: z
    .url({ protocol: /^https?$/, normalize: true, error: 'must be an http or https URL.' })
    .max(500, 'must be at most 500 characters long.')
    .optional(),
  LOG_LEVEL: z
    .string()
    .toLowerCase()
    .pipe(z.enum(LOG_LEVELS, `must be one of ${LOG_LEVELS.join(', ')}.`))
    .default('info'),
  DISCORD_API_URL: z
    .url({ protocol: /^https?$/, error: 'must be an http or https URL.' })
    .transform((url) => url.replace(/(\/v10)?\/*$/, ''))
    .default('https://discord.com/api'),
  SHARD_COUNT: wholeNumber(1).optional(),
  SHARDS: shardIds.optional(),
  HEALTH_PORT: wholeNumber(1, 65_535).optional(),
  HEALTH_HOST: z.string().default('127.0.0.1'),
});

const botConfig = botSettings.refine(
  ({ SHARDS = [], SHARD_COUNT = 0 }) =>
    !Array.isArray(SHARDS) || SHARDS.every((id) => id < SHARD_COUNT),
  {
    path: ['SHARDS'],
    error: 'needs a SHARD_COUNT above its highest number, as shards count from 0.',
  },
);

const demoSettings = z.object({ PORT: wholeNumber(0, 65_535).default(3000) });

export type Config = z.infer<typeof botConfig>;

export const SETTING_NAMES = Object.keys({ ...botSettings.shape, ...demoSettings.shape });

export function parseConfig(environment: Environment): Config | Refusal {
  return check(botConfig, environment);
}

export function parseDemoConfig(environment: Environment): z.infer<typeof demoSettings> | Refusal {
  return check(demoSettings, environment);
}

/** The environment, over `.env` in the working folder. An empty value counts as unset. */
export function readEnvironment(): Environment | Refusal {
  const file = readDotEnv();
  if (file instanceof Refusal) return file;
  const entries = [...Object.entries(file), ...Object.entries(process.env)];
  // discord.js would read these itself, and fails on an empty one.
  delete process.env.SHARDS;
  delete process.env.SHARD_COUNT;
  const bare = entries.map(([name, value = '']) => [name, unquote(value)]);
  return Object.fromEntries(bare.filter(([, value]) => value));
}

/** Docker's `--env-file` and hosting panels keep the quotes that `.env` would drop. */
function unquote(value: string): string {
  return value.replace(/^\s*["'“‘](.*)["'”’]\s*$/, '$1').trim();
}

export function loadConfig(): Config | Refusal {
  const environment = readEnvironment();
  if (environment instanceof Refusal) return environment;
  if (!environment.DISCORD_TOKEN && existsSync('.env.txt')) return MISNAMED;
  return parseConfig(environment);
}

function readDotEnv(): Environment | Refusal {
  try {
    return parse(legacyHookDecode(readFileSync('.env'), 'utf-8'));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return {};
    return new Refusal(
      `.env can't be read: ${systemCause(error)}. Make it a file that you may read.`,
    );
  }
}

/** A sentence never repeats a value, which may be a secret in the wrong place. */
function check<T>(schema: z.ZodType<T>, environment: Environment): T | Refusal {
  const result = schema.safeParse(environment);
  if (result.success) return result.data;
  const sentences = result.error.issues.map(({ path, message }) => `${String(path[0])} ${message}`);
  return new Refusal([...new Set(sentences)].join('\n'));
}
