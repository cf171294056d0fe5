import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { countedCells } from '../../../../core/ai/heuristic/explain';
import { openAt, type SearchTree, type TreeNode } from '../../../../core/lab/bench-search';
import { GUIDE_COLOUR, GUIDE_POSITION } from '../../../../core/lab/guide';
import { boardAfter } from '../../../../core/rules/board';
import { BoardDiagram } from '../../../ui/diagram/board-diagram';
import { NodeTable } from '../bench/search-view';
import { TreeView } from '../bench/tree-view';

const ROWS_SHOWN = 8;

/** The guide's board after some keys, with the marbles that x counts. */
export function BoardAfter({ keys }: { keys: string }): JSX.Element {
  const { board } = GUIDE_POSITION;
  const ringed = countedCells('x', boardAfter(board, keys), GUIDE_COLOUR);
  return <BoardDiagram board={board} keys={keys} reach={2} ringed={ringed} />;
}

/** The tree and the open list after a step. The board is that of the node last taken, or of one picked from the list. */
export function SearchFigure({ tree, step }: { tree: SearchTree; step: number }): JSX.Element {
  const [pick, setPick] = useState<{ node: TreeNode; step: number } | null>(null);
  const picked = pick?.step === step && tree.nodes[pick.node.id] === pick.node ? pick.node : undefined;
  const shown = picked ?? tree.nodes[tree.closed[step - 1] ?? 0];
  return (
    <div class="search-figure">
      <TreeView tree={tree} step={step} marked={picked} />
      <BoardAfter keys={shown.keys} />
      <NodeTable
        name="Open"
        note="lowest f first"
        nodes={openAt(tree, step)}
        rows={ROWS_SHOWN}
        picked={picked}
        onPick={(node) => setPick({ node, step })}
      />
    </div>
  );
}
