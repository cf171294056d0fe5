// The search that the guide to A* walks through. The guide takes every number that it states from here.

import { DEFAULT_DEPTH } from '../ai/plan';
import { solveShortest } from '../ai/shortest';
import { type Board, boardAfter } from '../rules/board';
import type { Colour } from '../rules/marble';
import { parseBoard } from '../rules/notation';
import { type BenchPosition, EXAMPLE_POSITION } from './bench';
import { growTree, openAt, type SearchTree, type TreeNode } from './bench-search';

/** Three keys make a red three here, and the paper's search takes five. */
export const GUIDE_POSITION: BenchPosition = {
  ...EXAMPLE_POSITION,
  board: parseBoard('RB(G)GG/GR(R)GK/KO(B)BG/RO(G)OG/OO(R)GB 3'),
};
export const GUIDE_COLOUR: Colour = 'R';

/** It is small enough to be searched for on the page's own thread. */
const NODE_LIMIT = 5000;

/** A shortest plan from a board, or null if there is none nearby. */
const shortestFrom = (board: Board): string | null =>
  solveShortest('exact', board, 3, DEFAULT_DEPTH, NODE_LIMIT).keys;

export interface GuideSearch {
  tree: SearchTree;
  /** The keys of the paper's plan, and of a shortest one. */
  plan: string;
  shortest: string;
  /** After `step`, the search takes the node `taken`, and leaves `passed`, which lies on the shortest plan. */
  miss: { step: number; taken: TreeNode; passed: TreeNode };
}

export function searchForGuide(): GuideSearch {
  const tree = growTree('paper', GUIDE_POSITION, GUIDE_COLOUR);
  const closed = tree.closed.map((id) => tree.nodes[id]);
  const shortest = shortestFrom(GUIDE_POSITION.board) ?? '';
  const isOnTheWay = ({ keys }: TreeNode): boolean => shortest.startsWith(keys);
  const step = closed.findIndex((node) => !isOnTheWay(node));
  const [passed] = openAt(tree, step).filter(isOnTheWay);
  return {
    tree,
    plan: closed[closed.length - 1].keys,
    shortest,
    miss: { step, taken: closed[step], passed },
  };
}

/** The fewest keys that are really left after these have been pressed on the guide's board. */
export const keysLeftAfter = (keys: string): number | null =>
  shortestFrom(boardAfter(GUIDE_POSITION.board, keys))?.length ?? null;
