#!/usr/bin/env node
import { runCli } from '../src/cli/program.js';

// Loaded on demand, since the commands bring discord.js with them.
await runCli(async () => (await import('../commands/index.js')).commands);
