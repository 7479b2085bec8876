import { InteractionContextType, PermissionFlagsBits } from 'discord.js';
import { choiceOption, memberOption, slashCommand } from '../src/discord/definitions.js';
import type { Options } from '../src/discord/options.js';
import type { Command } from '../src/discord/request.js';
import { lines } from '../src/discord/views/parts.js';
import { dayOf } from '../src/domain/day.js';
import type { Settings } from '../src/domain/settings.js';
import { Problem, phrase } from '../src/engine/phrase.js';
import { LOOK_NAMES } from '../src/looks/index.js';
import { LANGUAGES, sayIn } from '../src/words/languages.js';
import type { Say } from '../src/words/say.js';

/** The choice that takes a default away. */
const NONE = 'none';

const RECAP_CHOICES = ['on', 'off'] as const;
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
      choiceOption('recap', 'option-recap', RECAP_CHOICES, recapLabel),
      choiceOption('look', 'option-default-look', LOOK_CHOICES, lookLabel),
      choiceOption('language', 'option-language', LANGUAGE_CHOICES, languageLabel),
      memberOption('strike', 'option-strike'),
    ]),
    contexts: [InteractionContextType.Guild],
    default_member_permissions: String(PermissionFlagsBits.ManageGuild),
  },
  isPrivate: true,

  async run({ services, options, caller, reply, say }) {
    const { choices, leaderboards } = services;
    const { guildId } = caller;
    if (!guildId) return new Problem('settings-need-server');
    // A server can grant any command to anyone, whatever its definition asks for.
    if (!caller.managesServer) return new Problem('settings-denied');

    const changes = changesIn(options);
    const isChanged = Object.keys(changes).length > 0;
    const chosen = { ...caller.settings, ...changes };
    if (isChanged) await choices.saveSettings(guildId, chosen);
    const personId = options.text('strike');
    if (personId) await leaderboards.strike({ guildId, personId, day: dayOf(caller.at) });

    await reply.tell(
      lines(
        personId && say('settings-struck', { id: personId }),
        isChanged && say('settings-saved'),
        (isChanged || !personId) && describeSettings(chosen, say),
      ),
    );
    return undefined;
  },
};

function changesIn(options: Options): Partial<Settings> {
  const recap = options.choice('recap', RECAP_CHOICES);
  const look = options.choice('look', LOOK_CHOICES);
  const language = options.choice('language', LANGUAGE_CHOICES);
  return {
    ...(recap && { hasRecap: recap === 'on' }),
    ...(look && { look: look === NONE ? null : look }),
    ...(language && { language: language === NONE ? null : language }),
  };
}

function describeSettings({ hasRecap, look, language }: Settings, say: Say): string {
  return lines(
    say('settings-title'),
    say('settings-recap', { value: recapLabel(hasRecap ? 'on' : 'off') }),
    say('settings-look', { value: lookLabel(look ?? NONE) }),
    say('settings-language', { value: languageLabel(language ?? NONE) }),
  );
}
