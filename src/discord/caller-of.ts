import {
  type APIInteraction,
  ApplicationIntegrationType,
  InteractionContextType,
  PermissionFlagsBits,
} from 'discord.js';
import type { Settings } from '../domain/settings.js';
import type { Caller } from '../sessions/caller.js';
import type { People } from '../storage/people.js';
import { languageOfLocale } from './locales.js';

const { Administrator, ManageGuild, ManageMessages } = PermissionFlagsBits;

export function languageOfCaller(interaction: APIInteraction): string {
  return languageOfLocale('locale' in interaction ? interaction.locale : '');
}

export function callerOf(
  interaction: APIInteraction,
  settings: Settings,
  at: number,
  people: People,
): Caller {
  const { member, user, channel, guild_id: guildId, message } = interaction;
  const permissions = BigInt(member?.permissions ?? 0);
  const may = (permission: bigint) => (permissions & (permission | Administrator)) !== 0n;
  const installer =
    interaction.authorizing_integration_owners[ApplicationIntegrationType.GuildInstall];
  const person = member?.user ?? user;
  const visitor = { id: person?.id ?? '', at, requestId: interaction.id };
  return {
    id: visitor.id,
    name: member?.nick ?? person?.global_name ?? person?.username ?? '',
    channelId: channel?.id ?? '',
    guildId,
    isAlone: interaction.context === InteractionContextType.BotDM,
    managesMessages: may(ManageMessages),
    managesServer: may(ManageGuild),
    isInstalledHere: guildId !== undefined && installer === guildId,
    language: languageOfCaller(interaction),
    settings,
    at,
    requestId: interaction.id,
    boardId: message?.id,
    enrol: () => people.enrol(visitor),
  };
}
