// The free board's exercise. It has a file of its own because it needs a search, which a match's first download leaves out.

import { longestChain } from '../ai/chains';
import type { Exercise } from '../exercise/exercise';
import { copyBoard } from '../rules/board';
import type { Position } from '../rules/chain';

/** The free board's hints lead to the longest chain within this many keys. */
const FREE_HINT_KEYS = 6;

export const freeExercise = ({ board, counter, ruleset }: Position): Exercise => ({
  position: { board: copyBoard(board), counter, ruleset },
  task: null,
  solution: longestChain(board, FREE_HINT_KEYS).keys,
});
