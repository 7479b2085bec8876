// These name a session, and also who has been shown a solution. They are stored, so can't change.

export const personKey = (personId: string) => `person:${personId}`;

export const channelKey = (channelId: string) => `channel:${channelId}`;

/** The session of a person's journey, which is apart from their private one. */
export const journeyKey = (personId: string) => `journey:${personId}`;

/** Null for a channel's key. */
export const personOf = (key: string) => /^person:(.+)/.exec(key)?.[1] ?? null;
