import { Refusal } from '../refusal.js';
import type { Line } from './answer.js';

/** The moves or the tiles that one line holds. */
export interface Find<Item> {
  readonly line: Line;
  /** The rest of the line. */
  readonly around: string;
  readonly items: readonly Item[];
  /** Whether it is one line of a log, however many items it has. */
  readonly isStep?: boolean;
}

const NAMES_A_ROUTE = /path|route|solution|answer|direction|move|step/i;
/** A line of a log that is worded unlike the rest, as the rat backs out or arrives. */
const GOES_ON = /back|retrac|return|found|reach/i;
const WAY = /\b(?:up|down|left|right|north|south|west|east|[NSEW])\b/gi;
/** A line of a log has one move, or the tiles at its two ends. */
const MOST_IN_A_STEP = 2;

/** The lines that hold the route, picked from all those that hold something like one. */
export function routeAmong<Item>(finds: readonly Find<Item>[]): Find<Item>[] | Refusal | undefined {
  let routes = groupsOf(finds);
  const prefer = (isLikely: (route: Find<Item>[]) => boolean) => {
    if (routes.some(isLikely)) routes = routes.filter(isLikely);
  };
  prefer((route) => itemsOf(route).length > 1);
  prefer((route) => route.slice(0, 1).every((find) => NAMES_A_ROUTE.test(wordingOf(find))));

  const [first, ...others] = routes;
  const spell = (route: Find<Item>[]) => JSON.stringify(itemsOf(route));
  const spelt = first && spell(first);
  const rival = others.find((other) => spell(other) !== spelt);
  if (!first || !rival) return first;
  return new Refusal(
    `Lines ${first[0]?.line.number} and ${rival[0]?.line.number} begin different routes. Print only one.`,
  );
}

export function itemsOf<Item>(route: readonly Find<Item>[]): Item[] {
  return route.flatMap(({ items }) => items);
}

/** Where a route stood, if the file has more in it. */
export function whereAmong(route: readonly Find<unknown>[], lines: readonly Line[]): string {
  if (route.length === lines.length) return '';
  const [first, last] = [route[0]?.line.number, route.at(-1)?.line.number];
  return first === last ? `, on line ${first}` : `, from line ${first} to line ${last}`;
}

/** Lines that are worded alike make one route: it is wrapped, or it is a log of steps. */
function groupsOf<Item>(finds: readonly Find<Item>[]): Find<Item>[][] {
  const groups = new Map<string | Line, Find<Item>[]>();
  let last: Find<Item>[] | undefined;
  for (const find of finds) {
    const key = isList(find) && /\p{L}/u.test(find.around) ? find.line : wordingOf(find);
    const group = (last && goesOn(last, find) ? last : groups.get(key)) ?? [];
    if (group.push(find) === 1) groups.set(key, group);
    last = group;
  }
  return [...groups.values()];
}

const isList = ({ items, isStep }: Find<unknown>) => !isStep && items.length > MOST_IN_A_STEP;

function goesOn(route: readonly Find<unknown>[], find: Find<unknown>): boolean {
  return route.slice(0, 1).some(isList)
    ? !/\p{L}/u.test(find.around) && route.at(-1)?.line.number === find.line.number - 1
    : !isList(find) && GOES_ON.test(find.around);
}

/** Without the way, the numbers and the plurals, which change from line to line. */
function wordingOf({ around, line }: Find<unknown>): string {
  const lettersOf = (text = '') => text.replace(WAY, '').replace(/s\b|\P{L}/gu, '');
  return lettersOf(around) || lettersOf(line.heading);
}
