import { ButtonStyle } from 'discord.js';
import type { Progress } from '../../domain/journey/progress.js';
import { drawMap } from '../../looks/journey/map-png.js';
import type { Say } from '../../words/say.js';
import { buttonsFor, lines, row } from '../views/parts.js';
import type { View } from '../wire/view.js';
import { describeTotal, describeWorld, starsInFigures, titleOfWorld } from './words.js';

/** For a world that is finished. Once all are, it is the card of the whole journey. */
export function cardView(name: string, progress: Progress, world: number, say: Say): View {
  const tally = say(progress.isFinished ? describeTotal(progress) : describeWorld(progress, world));
  const title = progress.isFinished
    ? say('journey-card-of-all', { name })
    : say('journey-card', { name, world: titleOfWorld(world) });
  const bytes = drawMap(
    progress.worlds.filter((each) => progress.isFinished || each.world === world),
  );
  return {
    content: lines(title, tally),
    picture: { name: 'journey.png', bytes, alt: say('alt-map', { total: tally }) },
    contentWithoutPicture: lines(
      title,
      tally,
      !progress.isFinished && starsInFigures(progress, world),
    ),
    rows: [row(buttonsFor('journey')('play', say('button-journey'), ButtonStyle.Primary))],
  };
}
