/** The ways in which a game's players can have been shown a solution. */
export const SPOILERS = ['rat', 'hint', 'fog'] as const;

export type Spoiler = (typeof SPOILERS)[number];

interface Spoilable {
  readonly spoilers: readonly Spoiler[];
}

/** A win of such a game is called helped. */
export function isSpoiled({ spoilers }: Spoilable): boolean {
  return spoilers.length > 0;
}

export function withSpoilers<G extends Spoilable>(game: G, ...more: Spoiler[]): G {
  const all = [...game.spoilers, ...more];
  return { ...game, spoilers: SPOILERS.filter((spoiler) => all.includes(spoiler)) };
}
