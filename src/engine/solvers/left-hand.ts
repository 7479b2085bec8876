import type { Solver } from './solver.js';
import { followWall } from './wall-follower.js';

export const leftHand: Solver = (maze) => followWall(maze, 'left');
