import type { JSX } from 'preact';
import { clamp } from '../../../../core/common/range';
import { counted } from '../../../../core/common/words';
import { openAt, type SearchTree, type TreeNode } from '../../../../core/lab/bench-search';
import { fittingLabels, layOutTree } from '../../../../core/lab/tree-layout';
import type { Key } from '../../../../core/rules/board';
import { Icon } from '../../../ui/icon';
import { useSize } from '../parts/use-size';

/** The size of a label's parts, in pixels. trace.css draws them at this size. */
const LABEL = { height: 18, key: 13, padding: 8, start: 36 };
/** More labels than this would hide the shape of the tree. */
const MAX_LABELS = 36;
/** How far a label may reach past the right of the tree, in pixels. */
const OVERHANG = 20;

interface Props {
  tree: SearchTree;
  step: number;
  /** A node to point out. */
  marked?: TreeNode;
  /** The node to light up, with the branch that leads to it. If it is left out, that is the node last taken. */
  next?: TreeNode;
}

/**
 * The tree as it stands after a step, with g along the bottom. A few paths draw it, however large it is. Each node shows
 * the keys of its own move if there is room, and those on the lit branch and next on the open list get room first.
 */
export function TreeView({ tree, step, marked, next }: Props): JSX.Element {
  const [stage, { width, height }] = useSize<HTMLDivElement>();
  const nodes = tree.nodes.filter(({ opened }) => opened <= step);
  const deepest = tree.nodes.reduce((most, { g }) => Math.max(most, g), 1);
  const heights = layOutTree(nodes);
  const xOf = ({ g }: TreeNode): number => Math.round((width * g) / deepest);
  const yOf = ({ id }: TreeNode): number => Math.round(height * heights[id]);
  const dot = (node: TreeNode): string => `M${xOf(node)} ${yOf(node)}h.01`;
  const edge = (node: TreeNode): string => {
    if (node.parent === null) return '';
    const from = nodes[node.parent];
    const middle = (xOf(from) + xOf(node)) / 2;
    return `M${xOf(from)} ${yOf(from)}C${middle} ${yOf(from)} ${middle} ${yOf(node)} ${xOf(node)} ${yOf(node)}`;
  };
  const branch: TreeNode[] = [];
  for (
    let id: number | null = next?.id ?? tree.closed[step - 1] ?? null;
    id !== null;
    id = nodes[id].parent
  ) {
    branch.push(nodes[id]);
  }
  const closed = tree.closed.slice(0, step).map((id) => nodes[id]);
  const open = openAt(tree, step);
  const wanted = new Set([...branch, ...(marked ? [marked] : []), ...open.slice(0, 5), ...closed, ...open]);
  const labels = Array.from(wanted, (node) => {
    const move = node.parent === null ? '' : node.keys.slice(nodes[node.parent].keys.length);
    const across = move === '' ? LABEL.start : LABEL.padding + LABEL.key * move.length;
    const x = Math.min(xOf(node), width + OVERHANG - across / 2);
    return { node, move, x, y: yOf(node), width: across, height: LABEL.height };
  });
  const toneOf = (node: TreeNode): string => {
    if (node === marked) return 'pointed';
    if (branch.includes(node)) return 'lit';
    return step < node.left ? 'open' : 'closed';
  };
  return (
    <div class="tree" style={{ '--dot': `${clamp(50 / Math.sqrt(nodes.length), { min: 3, max: 10 })}px` }}>
      <div
        class="tree-stage"
        ref={stage}
        role="img"
        aria-label={`The search tree, with ${counted(nodes.length, 'node')}`}
      >
        <svg aria-hidden="true">
          <path class="edges" d={nodes.map(edge).join('')} />
          <path class="dots open" d={open.map(dot).join('')} />
          <path class="dots closed" d={closed.map(dot).join('')} />
          <path class="branch" d={branch.map(edge).join('')} />
        </svg>
        {fittingLabels(labels, MAX_LABELS).map(({ node, move, x, y }) => (
          <span key={node.id} class={`node-label ${toneOf(node)}`} style={{ left: `${x}px`, top: `${y}px` }}>
            {move === '' ? 'start' : Array.from(move, (key, place) => <Icon key={place} name={key as Key} />)}
          </span>
        ))}
      </div>
      <p class="caption" aria-hidden="true">
        {Array.from({ length: deepest + 1 }, (_, g) => (
          <span key={g}>{g === 0 ? 'g = 0' : g}</span>
        ))}
      </p>
    </div>
  );
}
