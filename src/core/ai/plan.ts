import type { Board } from '../rules/board';
import type { Problem } from '../search/search';

export const DEFAULT_DEPTH = 15;
export const MAX_DEPTH = 30;

export const GOAL_SIZES = [3, 4, 5] as const;
/** The smallest size of run that a plan may end in. */
export type GoalSize = (typeof GOAL_SIZES)[number];
export const describeGoal = (size: GoalSize): string => ({ 3: 'Three', 4: 'Four', 5: 'Five' })[size];

export interface Solution {
  /** Null if no plan was found within the depth cap. */
  keys: string | null;
  /** How many nodes the search expanded. */
  expanded: number;
  /** The node limit ended the search. */
  gaveUp: boolean;
  /** Where the heuristic first gave something other than a finite number, if it ever did. */
  fault?: string;
}

/** A search problem on a board. A state is an id in a BoardTable, and a move is a string of keys. */
export interface BoardProblem extends Problem<number, string> {
  boardOf(state: number): Board;
  /** It is set as soon as the heuristic gives something other than a finite number. */
  fault?: string;
}
