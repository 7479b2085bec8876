import { ButtonStyle } from 'discord.js';
import type { Remains } from '../../sessions/forgetting.js';
import type { Say } from '../../words/say.js';
import type { View } from '../wire/view.js';
import { buttonsFor, lines, row } from './parts.js';

export function forgetQuestionView(say: Say): View {
  const erase = buttonsFor('forget')('erase', say('button-erase'), ButtonStyle.Danger);
  return { content: say('forget-question'), rows: [row(erase)] };
}

export function erasedView({ isBarred, leavesUpload }: Remains, say: Say): View {
  if (!leavesUpload) return { content: isBarred ? say('erased-but-bar') : say('erased-wholly') };
  return { content: lines(say('erased-but-upload'), isBarred && say('erased-bar-too')) };
}
