import { Client, Events } from 'discord.js';
import { gameView } from '../src/discord/views/game-view.js';
import { freshMaze, newStoredGame } from '../src/sessions/games.js';

// The least that a button game can cost: bare discord.js, no state, and one board drawn once.

const caller = { id: '0', channelId: '0', isAlone: false, managesMessages: false };
const game = newStoredGame(caller, freshMaze('medium'), { isPrivate: false }, 0);
const { content, rows } = gameView(game);
const board = { content, components: rows };

const client = new Client({ intents: [], rest: { api: process.env.DISCORD_API_URL } });
client.on(Events.InteractionCreate, async (interaction) => {
  if (interaction.isButton()) await interaction.update(board);
  else if (interaction.isChatInputCommand()) await interaction.reply(board);
});
client.once(Events.ClientReady, () => console.log('The floor is ready.'));
await client.login(process.env.DISCORD_TOKEN);
