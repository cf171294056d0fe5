import type { TreeNode } from './bench-search';

/**
 * How far down each node of a tree is drawn, from 0 to 1. The leaves are spread evenly, and a parent is centred on the
 * leaves under it. The nodes must be in the order of their ids, so that parents come first.
 */
export function layOutTree(nodes: readonly Pick<TreeNode, 'id' | 'parent'>[]): number[] {
  const leaves = nodes.map(() => 0);
  for (const { id, parent } of nodes.toReversed()) {
    leaves[id] ||= 1;
    if (parent !== null) leaves[parent] += leaves[id];
  }
  const nextFree = [0];
  return nodes.map(({ id, parent }) => {
    if (parent !== null) {
      nextFree[id] = nextFree[parent];
      nextFree[parent] += leaves[id];
    }
    return (nextFree[id] + leaves[id] / 2) / leaves[0];
  });
}
