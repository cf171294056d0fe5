import { DEFAULT_DEPTH } from '../../core/ai/plan';
import { plan } from '../../core/ai/planners';
import { solve } from '../../core/ai/solve';
import { hashText } from '../../core/rules/hash';
import { loadPositions, openingView } from './boards';

const BOARDS = 12;

export interface Signature {
  nodes: number;
  /** Of the plans. `master` spends nearly its whole budget whatever it finds, so nodes say little of it. */
  hash: string;
}

/** A fingerprint of all the searches. Work on their speed must leave it as it is. */
export function searchSignature(): Signature {
  const results = loadPositions()
    .slice(0, BOARDS)
    .flatMap(({ board, five }) => [
      solve('paper', board, 3, DEFAULT_DEPTH),
      solve('bfs', board, 3, DEFAULT_DEPTH),
      solve('exact', board, five === undefined ? 3 : 5, DEFAULT_DEPTH),
      plan('master', openingView(board), DEFAULT_DEPTH),
    ]);
  return {
    nodes: results.reduce((sum, { expanded }) => sum + expanded, 0),
    hash: hashText(results.map(({ keys }) => keys).join()),
  };
}
