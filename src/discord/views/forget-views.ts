import { ButtonStyle } from 'discord.js';
import { phrase } from '../../engine/phrase.js';
import type { Remains } from '../../sessions/forgetting.js';
import type { Say } from '../../words/say.js';
import type { View } from '../wire/view.js';
import { buttonsFor, lines, row } from './parts.js';

export function forgetQuestionView(say: Say): View {
  const erase = buttonsFor('forget')('erase', say('button-erase'), ButtonStyle.Danger);
  return { content: say('forget-question'), rows: [row(erase)] };
}

export function erasedView(remains: Remains, say: Say): View {
  const { isBarred, isBarredFromRace, isExcluded, leavesUpload } = remains;
  const kept = [
    ...(isBarred ? [phrase('forget-bar')] : []),
    ...(isBarredFromRace ? [phrase('forget-race-bar')] : []),
    ...(isExcluded ? [phrase('forget-exclusion')] : []),
  ];
  const isAnyKept = kept.length > 0;
  if (!leavesUpload)
    return { content: isAnyKept ? say('erased-but-bar', { kept }) : say('erased-wholly') };
  return { content: lines(say('erased-but-upload'), isAnyKept && say('erased-bar-too', { kept })) };
}
