import type { Cast, CommandsView, Named } from '../protocol.js';

export const cast: Cast = await (await fetch('/cast')).json();

/** Who the visitor is, where they are, and what the bot offers them. */
export const visit: { member: Named; channel: Named; commands: CommandsView } = {
  member: cast.members[0],
  channel: cast.channels[0],
  commands: { slash: [], onMessages: [] },
};

/** The server answers each request as the member and the channel in its query. */
export function asVisitor(path: string): string {
  return `${path}?member=${visit.member.id}&channel=${visit.channel.id}`;
}
