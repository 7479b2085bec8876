import type { Solver } from './solver.js';
import { followWall } from './wall-follower.js';

export const rightHand: Solver = (maze) => followWall(maze, 'right');
