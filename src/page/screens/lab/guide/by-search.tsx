// The guide's middle pages, which follow the paper's search from its start to the plan that it misses.
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../../core/common/words';
import { openAt, type TreeNode } from '../../../../core/lab/bench-search';
import { keysLeftAfter } from '../../../../core/lab/guide';
import { Button } from '../../../ui/button';
import { KeyCaps } from '../../../ui/marble';
import { TreeView } from '../bench/tree-view';
import { GuidePage, type PageProps } from './guide-page';
import { BoardAfter, SearchFigure } from './search-figure';

export function OpenListPage({ search: { tree } }: PageProps): JSX.Element {
  const [step, setStep] = useState(0);
  const text = (
    <>
      <p>
        A* keeps a list of unfinished plans, called the <b>open list</b>. Each is a <b>node</b> of a tree. At
        first there is only the start.
      </p>
      <p>
        To <b>expand</b> a node is to add every move that the paper allows next: fetch a red to the line,
        lower a column by one, or rotate the line. One move may take several keys.
      </p>
      <Button class="strong" onClick={() => setStep(1 - step)}>
        {step === 0 ? 'Expand the start' : 'Take that back'}
      </Button>
      <p role="status">
        {step > 0 &&
          `Now ${counted(openAt(tree, step).length, 'node')} are open, each with its g, its h and their sum, f. Press one in the list to see its board.`}
      </p>
    </>
  );
  return (
    <GuidePage title="The open list" text={text}>
      <SearchFigure tree={tree} step={step} />
    </GuidePage>
  );
}

export function LowestFirstPage({ search: { tree, plan, shortest } }: PageProps): JSX.Element {
  const [step, setStep] = useState(1);
  const isOver = step === tree.closed.length;
  const { keys, g, h } = tree.nodes[tree.closed[step - 1]];
  const text = (
    <>
      <p>
        Which node should come next? A* adds the keys so far to the keys that it guesses are left:{' '}
        <b class="whole">f = g + h</b>.
      </p>
      <p>
        It always takes the node with the lowest f, and expands it. It stops when the node that it takes is a
        match.
      </p>
      <Button class="strong" onClick={() => setStep(isOver ? 1 : step + 1)}>
        {isOver ? 'Start again' : 'Take the lowest'}
      </Button>
      <p role="status">
        {step > 1 && (
          <>
            It took <KeyCaps keys={keys} />, with f = {g} + {h} = {g + h}.{' '}
            {isOver
              ? `That is a match, so it plays these ${plan.length} keys. But ${shortest.length} would have done. What went wrong?`
              : `That is no match yet, and the list grows to ${openAt(tree, step).length}.`}
          </>
        )}
      </p>
    </>
  );
  return (
    <GuidePage title="The lowest f goes first" text={text}>
      <SearchFigure tree={tree} step={step} />
    </GuidePage>
  );
}

function Candidate({
  name,
  node: { keys, g, h },
  tone,
}: {
  name: string;
  node: TreeNode;
  tone: string;
}): JSX.Element {
  const left = keysLeftAfter(keys) ?? 0;
  return (
    <section class={`candidate ${tone}`}>
      <h3>
        {name} <KeyCaps keys={keys} />
      </h3>
      <BoardAfter keys={keys} />
      <p>
        Guess: {g} + {h} = <b>{g + h}</b>
      </p>
      <p>
        Truth: {g} + {left} = <b>{g + left}</b>
      </p>
    </section>
  );
}

export function MissPage({ search: { tree, plan, shortest, miss } }: PageProps): JSX.Element {
  const { step, taken, passed } = miss;
  const second = tree.nodes[tree.closed[step + 1]];
  const text = (
    <>
      <p>
        Go back to its first choice. The shortest plan is <KeyCaps keys={shortest} />, and its beginning,{' '}
        <KeyCaps keys={passed.keys} />, was on the open list.
      </p>
      <p>
        That key only prepares the way. It does not raise x, so h stays at {passed.h}, when just{' '}
        {counted(shortest.length - passed.g, 'key')} are left.
      </p>
      <p>
        <KeyCaps keys={taken.keys} /> costs {counted(taken.g - passed.g, 'key')} more, but it raises x, which
        takes {passed.h - taken.h} off h. So it looks better, and A* takes it.
      </p>
      <p>
        It finds no match there. Next, <KeyCaps keys={second.keys} /> gets ahead in the same way, and leads to
        a plan of {plan.length} keys. <KeyCaps keys={passed.keys} /> is never expanded.{' '}
        <b>A guess that is too high can hide the best plan.</b>
      </p>
    </>
  );
  return (
    <GuidePage title="The step that misses" text={text}>
      <div class="miss-figure">
        <TreeView tree={tree} step={step} marked={passed} next={taken} />
        <Candidate name="Taken" node={taken} tone="taken" />
        <Candidate name="Passed over" node={passed} tone="passed" />
      </div>
    </GuidePage>
  );
}
