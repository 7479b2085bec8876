import { aldousBroder } from './aldous-broder.js';
import { backtracker } from './backtracker.js';
import { binaryTree } from './binary-tree.js';
import { division } from './division.js';
import { eller } from './eller.js';
import { growingTree } from './growing-tree.js';
import { huntAndKill } from './hunt-and-kill.js';
import { kruskal } from './kruskal.js';
import { prim } from './prim.js';
import { sidewinder } from './sidewinder.js';
import type { Generator } from './site.js';
import { wilson } from './wilson.js';

export const GENERATORS = {
  backtracker,
  prim,
  kruskal,
  wilson,
  'aldous-broder': aldousBroder,
  eller,
  'hunt-and-kill': huntAndKill,
  sidewinder,
  'binary-tree': binaryTree,
  division,
  'growing-tree': growingTree,
} satisfies Record<string, Generator>;

export type GeneratorName = keyof typeof GENERATORS;

export const GENERATOR_NAMES = Object.keys(GENERATORS) as GeneratorName[];
