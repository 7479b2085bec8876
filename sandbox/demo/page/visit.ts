import type { Cast, CommandsView, Named } from '../protocol.js';

export const cast: Cast = await (await fetch('/cast')).json();

export type Seat = Record<'member' | 'channel' | 'language', Named>;

/** Who the visitor is, where they are, and what the bot offers them. */
export const visit: Seat & { commands: CommandsView } = {
  member: recall('member', cast.members),
  channel: recall('channel', cast.channels),
  language: recall('language', cast.languages),
  commands: { slash: [], onMessages: [] },
};

/** Each tab remembers its own seat, so that two tabs can be two members. */
export function takeSeat(change: Partial<Seat>): void {
  Object.assign(visit, change);
  for (const [key, { id }] of Object.entries(change)) sessionStorage.setItem(key, id);
}

function recall(key: keyof Seat, choices: readonly [Named, ...Named[]]): Named {
  return choices.find(({ id }) => id === sessionStorage.getItem(key)) ?? choices[0];
}

/** The server answers each request from the seat in its query. */
export function asVisitor(path: string): string {
  const { member, channel, language } = visit;
  return `${path}?member=${member.id}&channel=${channel.id}&locale=${language.id}`;
}
