import type { Actor, Channel } from './world.js';

const MANAGE_SERVER = 1n << 5n;
const VIEW_CHANNEL = 1n << 10n;
const SEND_MESSAGES = 1n << 11n;
const MANAGE_MESSAGES = 1n << 13n;
const READ_HISTORY = 1n << 16n;

interface Guarded {
  readonly name: string;
  readonly default_member_permissions?: string | null;
}

export function permissionsOf({ isModerator, managesServer }: Actor): bigint {
  return (
    SEND_MESSAGES | (isModerator ? MANAGE_MESSAGES : 0n) | (managesServer ? MANAGE_SERVER : 0n)
  );
}

/** What the bot may do in a channel with its own token. */
export function botPermissionsIn({ denies = [] }: Channel): bigint {
  const bits = { view: VIEW_CHANNEL, send: SEND_MESSAGES, history: READ_HISTORY };
  return denies.reduce((left, each) => left & ~bits[each], bits.view | bits.send | bits.history);
}

/** Whether Discord offers someone a command. Permissions count only in a server. */
export function mayUse(actor: Actor, { name, default_member_permissions }: Guarded): boolean {
  if (!actor.channel.guildId || actor.grantedCommands?.includes(name)) return true;
  const needed = BigInt(default_member_permissions ?? 0);
  return (permissionsOf(actor) & needed) === needed;
}
