import type { JSX } from 'preact';
import { clamp } from '../../../../core/common/range';
import { counted } from '../../../../core/common/words';
import type { SearchTree, TreeNode } from '../../../../core/lab/bench-search';
import { layOutTree } from '../../../../core/lab/tree-layout';

/** The drawing is stretched to its box, so these only set the precision. */
const WIDTH = 1000;
const HEIGHT = 1000;

/** The tree as it stands after a step, with g along the bottom. A few paths draw it, however large it is. */
export function TreeView({ tree, step }: { tree: SearchTree; step: number }): JSX.Element {
  const nodes = tree.nodes.filter(({ opened }) => opened <= step);
  const deepest = tree.nodes.reduce((most, { g }) => Math.max(most, g), 1);
  const heights = layOutTree(nodes);
  const xOf = ({ g }: TreeNode): number => Math.round((WIDTH * g) / deepest);
  const yOf = ({ id }: TreeNode): number => Math.round(HEIGHT * heights[id]);
  const dot = (node: TreeNode): string => `M${xOf(node)} ${yOf(node)}h.01`;
  const edge = (node: TreeNode): string => {
    if (node.parent === null) return '';
    const from = nodes[node.parent];
    const middle = (xOf(from) + xOf(node)) / 2;
    return `M${xOf(from)} ${yOf(from)}C${middle} ${yOf(from)} ${middle} ${yOf(node)} ${xOf(node)} ${yOf(node)}`;
  };
  const branch: TreeNode[] = [];
  for (let id: number | null = tree.closed[step - 1] ?? null; id !== null; id = nodes[id].parent) {
    branch.push(nodes[id]);
  }
  const closed = tree.closed.slice(0, step).map((id) => nodes[id]);
  const open = nodes.filter(({ left }) => step < left);
  return (
    <div class="tree" style={{ '--dot': `${clamp(50 / Math.sqrt(nodes.length), { min: 3, max: 10 })}px` }}>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`The search tree, with ${counted(nodes.length, 'node')}`}
      >
        <path class="edges" d={nodes.map(edge).join('')} />
        <path class="dots open" d={open.map(dot).join('')} />
        <path class="dots closed" d={closed.map(dot).join('')} />
        <path class="branch" d={branch.map(edge).join('')} />
        <path class="dots current" d={branch.slice(0, 1).map(dot).join('')} />
      </svg>
      <p class="caption" aria-hidden="true">
        {Array.from({ length: deepest + 1 }, (_, g) => (
          <span key={g}>{g === 0 ? 'g 0' : g}</span>
        ))}
      </p>
    </div>
  );
}
