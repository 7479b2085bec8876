import { ButtonStyle } from 'discord.js';
import type { Progress } from '../../domain/journey/progress.js';
import {
  isSamePlace,
  makeLevelCode,
  type Place,
  placesIn,
  WORLD_NUMBERS,
} from '../../engine/journey/worlds.js';
import { drawMap } from '../../looks/journey/map-png.js';
import { placeToPlay, type Standing } from '../../sessions/journey/journeys.js';
import type { Say } from '../../words/say.js';
import { describeStars } from '../views/game-status.js';
import { menuRow } from '../views/menu.js';
import { aside, buttonsFor, lines, row } from '../views/parts.js';
import type { BoardView, Button, Row } from '../wire/view.js';
import {
  describeFinish,
  describeGate,
  describeTotal,
  describeWorld,
  nameOfWorld,
  starsInFigures,
  titleOfWorld,
} from './words.js';

/** A menu holds 25 options, so one chooses the world whose levels the other offers. */
export function mapView(standing: Standing, say: Say, chosenWorld?: number): BoardView {
  const { progress } = standing;
  const here = placeToPlay(standing);
  const world = chosenWorld ?? here?.world ?? progress.lastOpenWorld;
  const total = say(describeTotal(progress));
  const buttons = [
    progress.isFinished && hardMixButton(say),
    progress.hasFinished(world) && shareButton(world, say),
  ].filter((button) => button !== false);
  return {
    content: lines(
      say('journey-map-title'),
      progress.isFinished ? say(describeFinish(progress)) : total,
      describeWorlds(progress, say),
      aside(here && say('journey-map-here', { code: makeLevelCode(here) })),
    ),
    picture: {
      name: 'map.png',
      bytes: drawMap(progress.worlds, here),
      alt: say('alt-map', { total }),
    },
    rows: [
      ...(progress.lastOpenWorld > 1 ? [worldMenu(progress, world, say)] : []),
      levelMenu(progress, world, here, say),
      ...(buttons.length > 0 ? [row(...buttons)] : []),
    ],
    revision: 0,
  };
}

function describeWorlds(progress: Progress, say: Say): string {
  const numbered = (world: number) => `${world}\u00a0${say(nameOfWorld(world))}`;
  const open = WORLD_NUMBERS.filter((world) => progress.isOpen(world));
  const shut = WORLD_NUMBERS.slice(open.length);
  const gate = describeGate(progress);
  return lines(
    aside(say('journey-map-key')),
    ...open.map((world) => `${starsInFigures(progress, world)} ${numbered(world)}`),
    gate && say(gate),
    aside(gate && `🔒 ${shut.map(numbered).join(' · ')}`),
  );
}

function worldMenu(progress: Progress, chosen: number, say: Say): Row {
  const options = WORLD_NUMBERS.filter((world) => progress.isOpen(world)).map((world) => ({
    label: say(titleOfWorld(world)),
    value: String(world),
    description: say(describeWorld(progress, world)),
    default: world === chosen,
  }));
  return menuRow({ subject: 'journey', action: 'world', id: '' }, { options });
}

function levelMenu(progress: Progress, world: number, here: Place | undefined, say: Say): Row {
  const options = placesIn(world).map((place) => ({
    label: `${world}-${place.level} ${describeStars(progress.starsAt(place))}`,
    value: makeLevelCode(place),
    emoji: here && isSamePlace(place, here) ? { name: '🐭' } : undefined,
  }));
  return menuRow(
    { subject: 'journey', action: 'level', id: '' },
    { options, placeholder: say('journey-choose-level', { world }) },
  );
}

export function mapButton(say: Say): Button {
  return buttonsFor('journey')('map', say('button-map'));
}

export function shareButton(world: number, say: Say): Button {
  return buttonsFor('journey', '', world)('share', say('button-share'), ButtonStyle.Success);
}

export function hardMixButton(say: Say): Button {
  return buttonsFor('journey')('hard-mix', say('button-hard-mix'), ButtonStyle.Primary);
}
