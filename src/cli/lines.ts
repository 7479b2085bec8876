import type { Readable } from 'node:stream';

/**
 * A stream's lines, read only as they are asked for. A line is cut off after `mostCharacters`,
 * where `readline` would hold all of it, and would read on however many lines were waiting.
 */
export async function* linesOf(input: Readable, mostCharacters: number): AsyncGenerator<string> {
  let line = '';
  let endedInReturn = false;
  for await (const chunk of input.setEncoding('utf8')) {
    const text: string = endedInReturn ? chunk.replace(/^\n/, '') : chunk;
    endedInReturn = text.endsWith('\r');
    for (const [index, piece] of text.split(/\r\n?|\n/).entries()) {
      if (index > 0) {
        yield line;
        line = '';
      }
      line += piece.slice(0, mostCharacters - line.length);
    }
  }
  if (line) yield line;
}
