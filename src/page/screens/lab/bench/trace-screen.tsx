import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Solver } from '../../../../core/ai/solve';
import type { BenchPosition } from '../../../../core/lab/bench';
import type { BenchSolution } from '../../../../core/lab/bench-search';
import { boardAfter } from '../../../../core/rules/board';
import { COLOURS, type Colour } from '../../../../core/rules/marble';
import { ColourChoice } from '../../../ui/colour-choice';
import { BoardDiagram } from '../../../ui/diagram/board-diagram';
import { Choice } from '../../../ui/fields';
import { KeyCaps } from '../../../ui/marble';
import { Card, Screen } from '../../../ui/screen';
import { StepPlayer } from '../../../ui/step-player';
import { Waiting } from '../../../ui/waiting';
import { useLabJob } from '../parts/use-lab-job';
import { describeStep, SearchView, Working } from './search-view';

const VIEWS = ['Search', 'Plan'] as const;

interface Props {
  solver: Solver;
  solution: BenchSolution;
  position: BenchPosition;
  onBack(): void;
}

/** Steps through one solver's search a node at a time, or through its plan a key at a time. */
export function TraceScreen({ solver, solution, position, onBack }: Props): JSX.Element {
  const [view, setView] = useState<(typeof VIEWS)[number]>('Search');
  const [{ target, step }, setPlace] = useState({ target: solution.target ?? COLOURS[0], step: 0 });
  const [played, setPlayed] = useState(0);
  const job = useLabJob([target], (jobs) => jobs.growTree(solver, position, target));
  const tree = job.result;
  const keysAt = (at: number): string => tree?.nodes[tree.closed[at - 1]]?.keys ?? '';
  // A trace that was cut short has no plan, so the solver's is used. That of `paper` holds only for its chosen colour.
  const solversPlan = solver !== 'paper' || target === solution.target ? solution.keys : null;
  const plan = tree?.ending === 'goal' ? keysAt(tree.closed.length) : solversPlan;
  const chooseTarget = (colour: Colour): void => {
    setPlace({ target: colour, step: 0 });
    setPlayed(0);
  };

  const controls = (): JSX.Element => {
    if (tree === null) return <Waiting job={job} />;
    if (view === 'Search') {
      return (
        <>
          <StepPlayer
            key={view}
            label="Step"
            step={step}
            length={tree.closed.length}
            onStep={(to) => setPlace({ target, step: to })}
          />
          <p role="status">{describeStep(tree, step)}</p>
          {solver === 'paper' && (
            <Working
              formula={position.formula}
              board={boardAfter(position.board, keysAt(step))}
              target={target}
            />
          )}
        </>
      );
    }
    if (plan === null) return <p role="status">This search has no plan to play.</p>;
    return (
      <>
        <StepPlayer key={view} label="Key" step={played} length={plan.length} onStep={setPlayed} />
        <p class="plan">
          <KeyCaps keys={plan} done={played} />
        </p>
      </>
    );
  };

  const keys = view === 'Search' ? keysAt(step) : (plan ?? '').slice(0, played);
  return (
    <Screen
      title={`Inside ${solver}`}
      class="lab"
      onBack={onBack}
      actions={<Choice label="View" options={VIEWS} value={view} onChange={setView} />}
    >
      <div class="bench tracing">
        <div class="board-stage">
          <BoardDiagram board={position.board} keys={keys} />
        </div>
        <Card class="trace-controls">
          {controls()}
          {solver === 'paper' && (
            <ColourChoice label="Target colour" value={target} onChange={chooseTarget} />
          )}
        </Card>
        {tree && <SearchView tree={tree} step={view === 'Search' ? step : tree.closed.length} />}
      </div>
    </Screen>
  );
}
