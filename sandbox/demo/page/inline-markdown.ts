import { type Child, element } from './dom.js';
import {
  channelName,
  commandLink,
  memberName,
  mention,
  messageLink,
  timestamp,
} from './references.js';

type Rule = readonly [pattern: RegExp, build: (...groups: string[]) => Child];

const MESSAGE_URL = String.raw`https://discord\.com/channels/(?:\d+|@me)/(\d+)/(\d+)`;
const EMOJI = /(\p{RGI_Emoji})/vy;

/** Where two match at one place, the earlier wins. */
const RULES: readonly Rule[] = [
  [/\\([^\p{L}\p{N}\s])/uy, (escaped) => escaped],
  [/(``?)(.+?)\1(?!`)/y, (_ticks, code) => element('code', {}, code)],
  [/\*\*((?:\\.|[^\\])+?)\*\*(?!\*)/y, wrapIn('strong')],
  [/__((?:\\.|[^\\])+?)__(?!_)/y, wrapIn('u')],
  [/~~((?:\\.|[^\\])+?)~~/y, wrapIn('s')],
  [/\*(?!\s)((?:\\.|\*\*|[^\\*])+?)(?<!\s)\*(?!\*)/y, wrapIn('em')],
  [/\b_((?:\\.|[^\\_])+?)_\b/y, wrapIn('em')],
  [EMOJI, (emoji) => element('span', { className: 'emoji' }, emoji)],
  [/<@!?(\d+)>/y, (id) => mention(memberName(id))],
  [/<#(\d+)>/y, (id) => mention(channelName(id))],
  [/<\/([\w-]+):\d+>/y, commandLink],
  [/<t:(-?\d{1,12})(?::([tTdDfFR]))?>/y, (time, style = 'f') => timestamp(Number(time), style)],
  [
    new RegExp(String.raw`\[([^\]]+)\]\(<?${MESSAGE_URL}>?\)`, 'y'),
    (label, channel, message) => messageLink(channel, message, ...inlineMarkdown(label)),
  ],
  [
    new RegExp(`<?${MESSAGE_URL}>?`, 'y'),
    (channel, message) =>
      messageLink(channel, message, mention(`${channelName(channel)} › message`)),
  ],
];

export function inlineMarkdown(line: string): Child[] {
  const children: Child[] = [];
  let plainFrom = 0;
  for (let at = 0; at < line.length; ) {
    const found = applyRuleAt(line, at);
    if (found) {
      children.push(line.slice(plainFrom, at), found.child);
      plainFrom = at + found.length;
    }
    at += found?.length ?? 1;
  }
  return [...children, line.slice(plainFrom)];
}

function applyRuleAt(line: string, at: number): { child: Child; length: number } | undefined {
  for (const [pattern, build] of RULES) {
    pattern.lastIndex = at;
    const match = pattern.exec(line);
    if (match) return { child: build(...match.slice(1)), length: match[0].length };
  }
  return undefined;
}

function wrapIn(tag: 'strong' | 'em' | 'u' | 's') {
  return (inner: string) => element(tag, {}, ...inlineMarkdown(inner));
}
