import { createRequire } from 'node:module';
import { dirname } from 'node:path';

// The package refers to itself by name, which gives the same folder from source and from dist.
const require = createRequire(import.meta.url);

export const packageRoot = dirname(require.resolve('maze-rat/package.json'));
export const packageVersion: string = require('maze-rat/package.json').version;
