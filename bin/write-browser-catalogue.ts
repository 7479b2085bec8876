import { writeFileSync } from 'node:fs';
import { catalogue } from '../src/library/catalogue.js';

// The last step of the build.
writeFileSync(
  new URL('../src/library/catalogue.browser.js', import.meta.url),
  `export const catalogue = ${JSON.stringify(catalogue)};\n`,
);
