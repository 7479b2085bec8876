import { InteractionContextType, PermissionFlagsBits } from 'discord.js';
import { describeChannel, moderate, refuseChannel } from '../src/discord/daily/settings.js';
import {
  channelOption,
  choiceOption,
  memberOption,
  slashCommand,
} from '../src/discord/definitions.js';
import type { Options } from '../src/discord/options.js';
import type { Command } from '../src/discord/request.js';
import { lines } from '../src/discord/views/parts.js';
import type { DailyChannel } from '../src/domain/daily/channel.js';
import type { Settings } from '../src/domain/settings.js';
import { Problem, phrase } from '../src/engine/phrase.js';
import { LOOK_NAMES } from '../src/looks/index.js';
import { LANGUAGES, sayIn } from '../src/words/languages.js';
import type { Say } from '../src/words/say.js';

/** The choice that takes a default away. */
const NONE = 'none';

const RECAP_CHOICES = ['on', 'off', 'no-channel'] as const;
const LOOK_CHOICES = [...LOOK_NAMES, NONE] as const;
const LANGUAGE_CHOICES = [...LANGUAGES, NONE];

const recapLabel = (recap: string) => phrase('choice-recap', { recap });

const lookLabel = (look: string) =>
  look === NONE ? phrase('choice-no-default') : phrase('choice-look', { look });

/** A language goes by its own name, whoever is reading. */
const languageLabel = (language: string) =>
  language === NONE
    ? phrase('choice-no-default')
    : phrase('choice-language', { name: sayIn(language)('language-name') });

export const settings: Command = {
  definition: {
    ...slashCommand('settings', [
      channelOption('channel', 'option-channel'),
      choiceOption('recap', 'option-recap', RECAP_CHOICES, recapLabel),
      choiceOption('look', 'option-default-look', LOOK_CHOICES, lookLabel),
      choiceOption('language', 'option-language', LANGUAGE_CHOICES, languageLabel),
      memberOption('strike', 'option-strike'),
      memberOption('remove', 'option-remove'),
      memberOption('restore', 'option-restore'),
    ]),
    contexts: [InteractionContextType.Guild],
    default_member_permissions: String(PermissionFlagsBits.ManageGuild),
  },
  isPrivate: true,

  async run(request) {
    const { services, options, caller, reply, say } = request;
    const { guildId } = caller;
    if (!guildId) return new Problem('settings-need-server');
    // A server can grant any command to anyone, whatever its definition asks for.
    if (!caller.managesServer) return new Problem('settings-denied');
    const refusal = refuseChannel(request);
    if (refusal) return refusal;

    const { choices, dailyChannels, poster } = services;
    const changes = changesIn(options);
    const isChanged = Object.keys(changes).length > 0;
    const chosen = { ...caller.settings, ...changes };
    const channel = options.channel('channel');
    if (isChanged) await choices.saveSettings(guildId, chosen);
    if (channel) await dailyChannels.set(guildId, channel.id, caller);
    else if (options.text('recap') === 'no-channel') await dailyChannels.unset(guildId);
    else if (isChanged) await dailyChannels.refresh(guildId);
    const reports = await moderate(request, guildId);
    poster.wake();

    await reply.tell(
      lines(
        ...reports.map((report) => say(report)),
        isChanged && say('settings-saved'),
        (isChanged || reports.length === 0) &&
          describeSettings(chosen, await dailyChannels.of(guildId), say),
      ),
    );
    return undefined;
  },
};

function changesIn(options: Options): Partial<Settings> {
  const recap = options.choice('recap', RECAP_CHOICES) ?? (options.channel('channel') && 'on');
  const look = options.choice('look', LOOK_CHOICES);
  const language = options.choice('language', LANGUAGE_CHOICES);
  return {
    ...(recap && { hasRecap: recap !== 'off' }),
    ...(look && { look: look === NONE ? null : look }),
    ...(language && { language: language === NONE ? null : language }),
  };
}

function describeSettings(
  { hasRecap, look, language }: Settings,
  channel: DailyChannel | undefined,
  say: Say,
): string {
  return lines(
    say('settings-title'),
    say('settings-recap', { value: recapLabel(hasRecap ? 'on' : 'off') }),
    ...describeChannel(channel, hasRecap).map((line) => say(line)),
    say('settings-look', { value: lookLabel(look ?? NONE) }),
    say('settings-language', { value: languageLabel(language ?? NONE) }),
  );
}
