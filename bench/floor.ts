import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client, Events } from 'discord.js';
import { buttonsFor, row } from '../src/discord/views/parts.js';
import { codeBlock } from '../src/looks/text.js';
import { packageRoot } from '../src/package-root.js';

// The least that a button game can cost: bare discord.js, no state, and one fixed board of 20 × 10.

const grid = readFileSync(join(packageRoot, 'mazes/maze.txt'), 'utf8');
const button = (action: string, label: string) => buttonsFor('game')(action, label);
const arrows = [button('left', '⬅️'), button('up', '⬆️'), button('down', '⬇️'), button('right', '➡️')];
const board = {
  content: codeBlock(grid.trimEnd()),
  components: [row(...arrows, button('quit', 'Quit'))],
};

const client = new Client({ intents: [], rest: { api: process.env.DISCORD_API_URL } });
client.on(Events.InteractionCreate, async (interaction) => {
  if (interaction.isButton()) await interaction.update(board);
  else if (interaction.isChatInputCommand()) await interaction.reply(board);
});
client.once(Events.ClientReady, () => console.log('The floor is ready.'));
await client.login(process.env.DISCORD_TOKEN);
