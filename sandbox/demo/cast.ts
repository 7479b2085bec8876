import type { Actor } from '../discord/world.js';
import { HttpError } from './http-error.js';
import type { Cast } from './protocol.js';

// The ids are fixed, so that an open page carries on when the demo restarts.
export const GUILD_ID = '100000000000000000';
const MODERATOR = { id: '200000000000000003', name: 'Moderator' };

export const CAST: Cast = {
  members: [
    { id: '200000000000000001', name: 'Member 1' },
    { id: '200000000000000002', name: 'Member 2' },
    MODERATOR,
  ],
  channels: [
    { id: '300000000000000001', name: 'general' },
    { id: '300000000000000002', name: 'games' },
  ],
  languages: [
    { id: 'en-GB', name: 'English' },
    { id: 'de', name: 'Deutsch' },
    { id: 'es-ES', name: 'Español' },
    { id: 'fr', name: 'Français' },
    { id: 'pt-BR', name: 'Português do Brasil' },
    { id: 'tr', name: 'Türkçe' },
    { id: 'ru', name: 'Русский' },
    { id: 'zh-CN', name: '中文' },
    { id: 'ja', name: '日本語' },
  ],
};

/** The member, channel and language that a request names in its query. */
export function actorOf(query: URLSearchParams): Actor {
  const user = CAST.members.find(({ id }) => id === query.get('member'));
  const channel = CAST.channels.find(({ id }) => id === query.get('channel'));
  if (!user || !channel) throw new HttpError(400, 'There is no such member or channel.');
  const locale = query.get('locale') ?? CAST.languages[0].id;
  if (!CAST.languages.some(({ id }) => id === locale)) {
    throw new HttpError(400, 'There is no such language.');
  }
  const powers = { isModerator: user === MODERATOR, managesServer: user === MODERATOR };
  return { user, channel: { id: channel.id, guildId: GUILD_ID }, locale, ...powers };
}
