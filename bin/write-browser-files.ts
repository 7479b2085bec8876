import { writeFileSync } from 'node:fs';
import { files } from '../src/library/files.js';

// The last step of the build.
writeFileSync(
  new URL('../src/library/files.browser.js', import.meta.url),
  `export const files = ${JSON.stringify(files)};\n`,
);
