import type { Caller } from '../sessions/caller.js';
import type { Names } from '../sessions/names.js';
import { mention } from './views/parts.js';
import { type NameOf, plainName } from './views/plain-name.js';

/**
 * How to name these people in one server. A mention that does not ping shows as an unknown user to
 * most of a large server, so it serves only where no name is stored.
 */
export async function namesIn(
  names: Names,
  guildId: string | undefined,
  personIds: readonly string[],
): Promise<NameOf> {
  const known = await names.of(guildId, personIds);
  return (personId) => plainName(known.get(personId) ?? '') ?? mention(personId);
}

/** The same, in the caller's server. Their own name need not be stored, as it came with them. */
export async function namesFor(
  names: Names,
  caller: Caller,
  personIds: readonly string[],
): Promise<NameOf> {
  const nameOf = await namesIn(names, caller.guildId, personIds);
  return (personId) => (personId === caller.id && plainName(caller.name)) || nameOf(personId);
}
