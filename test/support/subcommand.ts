import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { vi } from 'vitest';
import { scratchFolder } from './scratch.js';

export function saved(content, name = 'file.txt') {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

/** Runs a subcommand in this process, which is far quicker than starting one. */
export async function run(command, ...args) {
  let said = '';
  const write = vi.spyOn(process.stdout, 'write').mockImplementation((text) => {
    said += text;
    return true;
  });
  const refusal = await command(...args).finally(() => write.mockRestore());
  const passed = !refusal && !process.exitCode;
  process.exitCode = undefined;
  return { said: said || refusal?.sentence, passed };
}
