import { ButtonStyle } from 'discord.js';
import type { View } from '../wire/view.js';
import { buttonsFor, lines, row } from './parts.js';

const THE_BAR = "a keyed hash that bars a second attempt at today's daily, until midnight UTC";

export const FORGET_QUESTION: View = {
  content: lines(
    "This erases your private games and runs, your daily results and your streak, and takes your id off shared games and runs. It can't be undone.",
    `If you have played today, the one thing kept is ${THE_BAR}.`,
  ),
  rows: [row(buttonsFor('forget')('erase', 'Erase my data', ButtonStyle.Danger))],
};

export function erasedView({ barred }: { barred: boolean }): View {
  return {
    content: `Your data is erased. ${barred ? `All that is kept is ${THE_BAR}.` : 'Nothing about you is kept.'}`,
  };
}
