import type { Board } from '../rules/board';
import type { Problem } from '../search/search';

export const DEFAULT_DEPTH = 15;
export const MAX_DEPTH = 30;

export const GOAL_SIZES = [3, 4, 5] as const;
/** The least size of the match that a plan must end in. */
export type GoalSize = (typeof GOAL_SIZES)[number];
export const describeGoal = (size: GoalSize): string => ({ 3: 'Three', 4: 'Four', 5: 'Five' })[size];

export interface Solution {
  /** Null where no plan was found within the cap. */
  keys: string | null;
  expanded: number;
  /** The node limit ended the search. */
  gaveUp: boolean;
}

/** A state is an id in a table of boards, and a move is its keys. */
export interface BoardProblem extends Problem<number, string> {
  boardOf(state: number): Board;
}
