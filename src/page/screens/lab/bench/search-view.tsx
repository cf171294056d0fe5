import type { ComponentChildren, JSX } from 'preact';
import { variablesIn } from '../../../../core/ai/heuristic/evaluate';
import { variableOn, workedOut } from '../../../../core/ai/heuristic/explain';
import type { Formula } from '../../../../core/ai/heuristic/language';
import { meaningOf } from '../../../../core/ai/heuristic/words';
import { formatCost } from '../../../../core/ai/tuning';
import { counted, formatCount } from '../../../../core/common/words';
import { closedAt, openAt, type SearchTree, type TreeNode } from '../../../../core/lab/bench-search';
import type { Board } from '../../../../core/rules/board';
import { COLOUR_NAMES, type Colour } from '../../../../core/rules/marble';
import { Button } from '../../../ui/button';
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

/** Works the formula out on a node's board, with the variables that it uses. */
export function Working({
  formula,
  board,
  target,
}: {
  formula: Formula;
  board: Board;
  target: Colour;
}): JSX.Element {
  return (
    <p class="formula">
      <span class="accent">{workedOut(formula, board, target)}</span>{' '}
      {variablesIn(formula.tree).map((name) => (
        <span key={name} class="caption">
          {name} = {variableOn(name, board, target)}. {meaningOf(name, COLOUR_NAMES[target])}.
        </span>
      ))}
    </p>
  );
}

interface TableProps {
  name: string;
  note: string;
  nodes: TreeNode[];
  rows?: number;
  picked?: TreeNode;
  /** If this is given, each node's keys are a button. */
  onPick?(node: TreeNode): void;
}

export function NodeTable({ name, note, nodes, rows = ROWS_SHOWN, picked, onPick }: TableProps): JSX.Element {
  const nameOf = (node: TreeNode): ComponentChildren => {
    const keys = node.keys === '' ? 'start' : <KeyCaps keys={node.keys} />;
    if (onPick === undefined) return keys;
    return (
      <Button class="quiet" pressed={node === picked} onClick={() => onPick(node)}>
        {keys}
      </Button>
    );
  };
  return (
    <table class="table node-table">
      <caption>
        <span class={`list-dot ${name.toLowerCase()}`} />{' '}
        <strong>{`${name}: ${formatCount(nodes.length)}`}</strong> <span class="caption">{note}</span>
      </caption>
      <TableHead headings={['Keys', 'g', 'h', 'f']} />
      <tbody>
        {nodes.slice(0, rows).map((node) => (
          <tr key={node.id}>
            <td>{nameOf(node)}</td>
            <td>{node.g}</td>
            <td>{formatCost(node.h)}</td>
            <td class="accent">{formatCost(node.g + node.h)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Shows the search tree and the open and closed lists, as they are after a step. */
export function SearchView({ tree, step }: { tree: SearchTree; step: number }): JSX.Element {
  return (
    <div class="search-view">
      <Card class="tree-card">
        <TreeView tree={tree} step={step} />
      </Card>
      <Card class="node-list" focusable>
        <NodeTable name="Open" note="next first" nodes={openAt(tree, step)} />
      </Card>
      <Card class="node-list" focusable>
        <NodeTable name="Closed" note="latest first" nodes={closedAt(tree, step)} />
      </Card>
    </div>
  );
}
