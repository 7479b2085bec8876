import { PermissionFlagsBits } from 'discord.js';
import type { DailyChannel } from '../../domain/daily/channel.js';
import { type Phrase, Problem, phrase } from '../../engine/phrase.js';
import type { CommandRequest } from '../request.js';

// The parts of `/settings` that are about the daily.

const { Administrator, SendMessages, ViewChannel } = PermissionFlagsBits;

const NEEDED = [
  { permission: ViewChannel, name: phrase('permission-view-channel') },
  { permission: SendMessages, name: phrase('permission-send-messages') },
];

/** Why the bot could not post in the channel that was given, if one was. */
export function refuseChannel({ options, caller }: CommandRequest): Problem | undefined {
  const channel = options.channel('channel');
  if (!channel) return undefined;
  if (!caller.isInstalledHere) return new Problem('channel-needs-install');
  // Where Discord does not say, the first post will tell.
  const granted = channel.botPermissions ?? Administrator;
  const missing = NEEDED.filter(({ permission }) => !(granted & (permission | Administrator)));
  if (missing.length === 0) return undefined;
  return new Problem('channel-lacks', { id: channel.id, missing: missing.map(({ name }) => name) });
}

export function describeChannel(channel: DailyChannel | undefined, hasRecap: boolean): Phrase[] {
  if (!channel) return [phrase('settings-no-channel')];
  const { channelId: id, trouble } = channel;
  return [
    phrase('settings-channel', { id }),
    ...(hasRecap && trouble ? [phrase(`channel-${trouble}`)] : []),
  ];
}

/** Strikes, removes and restores those who were named, and says what became of each. */
export async function moderate(
  { options, services, caller }: CommandRequest,
  guildId: string,
): Promise<Phrase[]> {
  const { members } = services;
  const reports: Phrase[] = [];
  for (const action of ['restore', 'strike', 'remove'] as const) {
    const personId = options.text(action);
    if (!personId) continue;
    const named = { guildId, personId, at: caller.at };
    // The manager has just picked them, so a mention does not show as an unknown user.
    const args = { id: personId };
    if (action === 'restore') {
      const wasRemoved = await members.restore(named);
      reports.push(
        wasRemoved ? phrase('settings-restored', args) : phrase('settings-not-removed', args),
      );
    } else {
      const exclusion = action === 'strike' ? 'struck' : 'removed';
      await members.exclude(named, exclusion);
      reports.push(phrase(`settings-${exclusion}`, args));
    }
  }
  return reports;
}
