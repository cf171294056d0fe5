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

/** A label's centre and size, in pixels. */
export interface LabelBox {
  x: number;
  y: number;
  width: number;
  height: number;
}

const overlap = (a: LabelBox, b: LabelBox): boolean =>
  2 * Math.abs(a.x - b.x) < a.width + b.width && 2 * Math.abs(a.y - b.y) < a.height + b.height;

/** Keeps each label that covers none of those kept before it, up to `most` of them. */
export function fittingLabels<Label extends LabelBox>(labels: readonly Label[], most: number): Label[] {
  const kept: Label[] = [];
  for (const label of labels) {
    if (kept.length < most && !kept.some((other) => overlap(label, other))) kept.push(label);
  }
  return kept;
}
