import type { SavedGame } from '../../domain/saved.js';
import { parseLevelCode } from '../../engine/journey/worlds.js';
import { type Phrase, phrase } from '../../engine/phrase.js';
import type { Services } from '../services.js';

/** Points to the journey from a puzzle that is someone's first win, or is a level played by its code. */
export async function inviteToJourney(
  { journeys, commandLinks }: Services,
  game: SavedGame,
): Promise<Phrase | undefined> {
  const { status, maze, name, lastMoverId: solverId } = game;
  if (status !== 'won' || !maze.puzzle || !solverId) return undefined;
  const command = commandLinks.to('journey');
  if (parseLevelCode(name ?? '')) return phrase('journey-not-counted', { command });
  const isFirst = await journeys.isFirstWin(solverId, game);
  return isFirst ? phrase('journey-invitation', { command }) : undefined;
}
