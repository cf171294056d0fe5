import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../../core/common/words';
import type { SearchTree } from '../../../../core/lab/bench-search';
import { GUIDE_COLOUR, GUIDE_POSITION } from '../../../../core/lab/guide';
import { FormulaField } from '../../../ui/formula-field';
import { KeyCaps } from '../../../ui/marble';
import { StepPlayer } from '../../../ui/step-player';
import { Waiting } from '../../../ui/waiting';
import { useLabJob } from '../parts/use-lab-job';
import { GuidePage, type PageProps } from './guide-page';
import { SearchFigure } from './search-figure';

function Outcome({ tree, fewest }: { tree: SearchTree; fewest: number }): JSX.Element {
  if (tree.fault !== undefined) return <span class="problem">{tree.fault}.</span>;
  if (tree.ending !== 'goal') return <>It has no plan after {counted(tree.closed.length, 'node')}.</>;
  const { keys } = tree.nodes[tree.closed[tree.closed.length - 1]];
  return (
    <>
      It expands {counted(tree.closed.length - 1, 'node')}, and finds <KeyCaps keys={keys} />:{' '}
      {keys.length > fewest ? (
        `${counted(keys.length - fewest, 'key')} too many`
      ) : (
        <span class="solved">a shortest plan</span>
      )}
      .
    </>
  );
}

export function BetterGuessPage({ search, formula, onFormula }: PageProps): JSX.Element {
  const job = useLabJob([formula.text], (jobs) =>
    jobs.growTree('paper', { ...GUIDE_POSITION, formula }, GUIDE_COLOUR),
  );
  const tree = job.result;
  /** Each new search is first shown at its end. */
  const [place, setPlace] = useState<{ tree: SearchTree; step: number } | null>(null);
  const step = place?.tree === tree ? place.step : (tree?.closed.length ?? 0);
  const text = (
    <>
      <p>
        A lower guess, such as 3 − x, keeps the best plan in sight. But a guess that says too little leaves A*
        many nodes to expand. Compare 0 with d, which counts the slides that a match needs.
      </p>
      <FormulaField value={formula} onChange={onFormula} />
      <p role="status">{tree && <Outcome tree={tree} fewest={search.shortest.length} />}</p>
      {tree && (
        <StepPlayer
          label="Step of the search"
          step={step}
          length={tree.closed.length}
          onStep={(to) => setPlace({ tree, step: to })}
        />
      )}
    </>
  );
  return (
    <GuidePage title="A better guess" text={text}>
      {tree ? <SearchFigure tree={tree} step={step} /> : <Waiting job={job} />}
    </GuidePage>
  );
}
