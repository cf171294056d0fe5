import { DEFAULT_DEPTH } from '../../src/core/ai/plan';
import { plan } from '../../src/core/ai/planners';
import { openingView } from '../../src/core/ai/view';
import { solve } from '../../src/core/library/boards';
import { hashText } from '../../src/core/rules/hash';
import { loadPositions } from '../../src/core/sweep/board-sets';

const BOARDS = 12;

export interface Signature {
  nodes: number;
  /** A hash of the plans. `master` uses nearly its whole budget whatever it finds, so `nodes` says little about it. */
  hash: string;
}

/** A fingerprint of what all the searches do. A change that is only meant to speed them up must not alter it. */
export function searchSignature(): Signature {
  const results = loadPositions()
    .slice(0, BOARDS)
    .flatMap(({ board, five }) => [
      solve(board, { planner: 'paper' }),
      solve(board, { planner: 'bfs' }),
      solve(board, { planner: 'exact', goal: five === undefined ? 3 : 5 }),
      plan('master', openingView(board), DEFAULT_DEPTH),
    ]);
  return {
    nodes: results.reduce((sum, { expanded }) => sum + expanded, 0),
    hash: hashText(results.map(({ keys }) => keys).join()),
  };
}
