// Builds the bot after `npm install`. Hosting panels leave out the development packages, and with
// them the compiler, so there the types are only stripped, which also needs far less memory.

import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { build } from 'esbuild';

if (existsSync('node_modules/typescript')) {
  execSync('npm run build', { stdio: 'inherit' });
} else {
  await build({ entryPoints: ['bin/*.ts', 'commands/*.ts', 'src/**/*.ts'], outdir: 'dist' });
}
