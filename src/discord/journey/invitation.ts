import type { SavedGame } from '../../domain/saved.js';
import { parseLevelCode } from '../../engine/journey/worlds.js';
import { type Phrase, phrase } from '../../engine/phrase.js';
import type { Services } from '../services.js';

/** Points to the journey from a puzzle that is someone's first win, or is a level played by its code. */
export async function inviteToJourney(
  { journeys, starsOf, commandLinks }: Services,
  { status, maze, name, recipe, lastMoverId: solverId }: SavedGame,
): Promise<Phrase | undefined> {
  if (status !== 'won' || !maze.puzzle || !solverId) return undefined;
  const command = commandLinks.to('journey');
  if (parseLevelCode(name ?? '')) return phrase('journey-not-counted', { command });
  const solved = (await starsOf(solverId)).reduce((sum, each) => sum + each.solved, 0);
  // This win is among them, unless it has no code to keep stars under.
  const isFirst = solved === (recipe ? 1 : 0) && (await journeys.progressOf(solverId)).wins === 0;
  return isFirst ? phrase('journey-invitation', { command }) : undefined;
}
