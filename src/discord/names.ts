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
