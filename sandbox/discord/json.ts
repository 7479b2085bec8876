// A board's buttons are most of each request and event, and seldom change. The loopback shares its
// cores with the bot in the benchmark, so it avoids going over them again.

/** A cheaper `isDeepStrictEqual`, for parsed JSON alone. */
export function isSameJson(one: unknown, other: unknown): boolean {
  if (!isObject(one) || !isObject(other)) return one === other;
  if (Array.isArray(one) || Array.isArray(other)) {
    const areAlike = Array.isArray(one) && Array.isArray(other) && one.length === other.length;
    return areAlike && one.every((each, index) => isSameJson(each, other[index]));
  }
  for (const key in one) if (!isSameJson(one[key], other[key])) return false;
  return Object.keys(one).length === Object.keys(other).length;
}

function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}
