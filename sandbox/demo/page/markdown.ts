import { element } from './dom.js';
import { inlineMarkdown } from './inline-markdown.js';

const CODE_BLOCK = /\n?```(?:[\w+-]*\n)?(.+?)\n?```\n?/s;

// The page's own heading is the h1.
const LINE_STARTS = [
  ['-# ', 'small'],
  ['# ', 'h2'],
  ['## ', 'h3'],
  ['### ', 'h4'],
  ['> ', 'blockquote'],
  ['- ', 'li'],
  ['* ', 'li'],
] as const;

/** As much of Discord's Markdown as a bot without embeds needs. */
export function markdown(text: string): HTMLElement[] {
  // Splitting on a pattern with one group leaves the code at the odd places.
  return text
    .split(CODE_BLOCK)
    .flatMap((part, index) => (index % 2 === 1 ? codeBlock(part) : prose(part)));
}

function codeBlock(code: string): HTMLElement {
  const block = element('pre', {}, code);
  block.style.setProperty('--lines', String(code.split('\n').length));
  return block;
}

function prose(text: string): HTMLElement[] {
  const blocks: HTMLElement[] = [];
  for (const block of text ? text.split('\n').map(line) : []) {
    const previous = blocks.at(-1);
    if (!(block instanceof HTMLLIElement)) blocks.push(block);
    else if (previous instanceof HTMLUListElement) previous.append(block);
    else blocks.push(element('ul', {}, block));
  }
  return blocks;
}

function line(text: string): HTMLElement {
  const [start, tag] = LINE_STARTS.find(([each]) => text.startsWith(each)) ?? ['', 'p'];
  return element(tag, {}, ...inlineMarkdown(text.slice(start.length)));
}
