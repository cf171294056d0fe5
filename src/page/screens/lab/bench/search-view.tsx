import type { JSX } from 'preact';
import { describeHeuristic, formatCost } from '../../../../core/ai/tuning';
import { counted, formatCount } from '../../../../core/common/words';
import { closedAt, openAt, type SearchTree, type TreeNode } from '../../../../core/lab/bench-search';
import { KeyCaps } from '../../../ui/marble';
import { Card } from '../../../ui/screen';
import { TableHead } from '../../../ui/table-head';
import { TreeView } from './tree-view';

const ROWS_SHOWN = 5;

export function describeStep({ nodes, closed, ending }: SearchTree, step: number): string {
  if (step === 0)
    return closed.length === 0
      ? 'The bound rules out any plan within the cap.'
      : 'Only the start is on the open list.';
  const { id, g, h } = nodes[closed[step - 1]];
  const costs = `g ${g} + h ${formatCost(h)} = f ${formatCost(g + h)}`;
  const last = step === closed.length;
  if (last && ending === 'goal') return `A match, in ${counted(g, 'key')}: ${costs}.`;
  const expanded = `${costs}. It opens ${counted(nodes.filter(({ parent }) => parent === id).length, 'node')}.`;
  if (!last) return expanded;
  return `${expanded} ${ending === 'no plan' ? 'The open list is empty: no plan.' : 'The record ends here, though the search goes on.'}`;
}

/** Shows the paper's heuristic for the current node, with that node's x filled in. */
export function Formula({
  tree,
  step,
  weight,
}: {
  tree: SearchTree;
  step: number;
  weight: number;
}): JSX.Element | null {
  const { x, h } = tree.nodes[tree.closed[step - 1] ?? 0] ?? {};
  if (x === undefined) return null;
  return (
    <p class="formula">
      <span class="accent">
        h = {describeHeuristic(weight)} = {describeHeuristic(weight, x)} = {formatCost(h)}
      </span>{' '}
      <span class="caption">x = {x}, the target colour’s longest run on the line.</span>
    </p>
  );
}

function NodeList({ name, note, nodes }: { name: string; note: string; nodes: TreeNode[] }): JSX.Element {
  return (
    <Card class="node-list" focusable>
      <table class="table">
        <caption>
          <span class={`list-dot ${name.toLowerCase()}`} />{' '}
          <strong>{`${name}: ${formatCount(nodes.length)}`}</strong> <span class="caption">{note}</span>
        </caption>
        <TableHead headings={['Keys', 'g', 'h', 'f']} />
        <tbody>
          {nodes.slice(0, ROWS_SHOWN).map(({ id, keys, g, h }) => (
            <tr key={id}>
              <td>{keys === '' ? 'start' : <KeyCaps keys={keys} />}</td>
              <td>{g}</td>
              <td>{formatCost(h)}</td>
              <td class="accent">{formatCost(g + h)}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </Card>
  );
}

/** Shows the search tree and the open and closed lists, as they are after a step. */
export function SearchView({ tree, step }: { tree: SearchTree; step: number }): JSX.Element {
  return (
    <div class="search-view">
      <Card class="tree-card">
        <TreeView tree={tree} step={step} />
      </Card>
      <NodeList name="Open" note="next first" nodes={openAt(tree, step)} />
      <NodeList name="Closed" note="latest first" nodes={closedAt(tree, step)} />
    </div>
  );
}
