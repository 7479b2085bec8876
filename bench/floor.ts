import { ActionRowBuilder, ButtonBuilder, ButtonStyle, Client, Events } from 'discord.js';

// The least that a button game can cost: bare discord.js, no state, and one fixed board.

const button = (id: string, name: string) =>
  new ButtonBuilder().setCustomId(id).setEmoji({ name }).setStyle(ButtonStyle.Primary);
const row = (...buttons: ButtonBuilder[]) =>
  new ActionRowBuilder<ButtonBuilder>().addComponents(buttons).toJSON();

const board = {
  content: `\`\`\`\n${`${'#'.repeat(27)}\n`.repeat(13)}\`\`\``,
  components: [
    row(button('up', '⬆️')),
    row(button('left', '⬅️'), button('down', '⬇️'), button('right', '➡️')),
  ],
};

const client = new Client({ intents: [], rest: { api: process.env.DISCORD_API_URL } });
client.on(Events.InteractionCreate, async (interaction) => {
  if (interaction.isButton()) await interaction.update(board);
  else if (interaction.isChatInputCommand()) await interaction.reply(board);
});
client.once(Events.ClientReady, () => console.log('The floor is ready.'));
await client.login(process.env.DISCORD_TOKEN);
