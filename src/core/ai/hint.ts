import type { Board } from '../rules/board';
import { type GoalSize, MAX_DEPTH } from './plan';
import { solveShortest } from './shortest';

/** Small enough that an answer comes before the board has moved far. */
const NODE_LIMIT = 100_000;

/** A shortest route to a match of the goal's size, or null if none was found. */
export const findRoute = (board: Board, goal: GoalSize): string | null =>
  solveShortest('exact', board, goal, MAX_DEPTH, NODE_LIMIT).keys;
