// The names of sessions, and of those before whom a solution is shown. They are stored.

export const personKey = (personId: string) => `person:${personId}`;

export const channelKey = (channelId: string) => `channel:${channelId}`;
