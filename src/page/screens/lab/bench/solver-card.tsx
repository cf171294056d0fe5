import type { JSX } from 'preact';
import type { Solver } from '../../../../core/ai/solve';
import { describeHeuristic } from '../../../../core/ai/tuning';
import { counted, formatCount } from '../../../../core/common/words';
import type { BenchPosition } from '../../../../core/lab/bench';
import type { BenchSolution } from '../../../../core/lab/bench-search';
import { COLOUR_NAMES } from '../../../../core/rules/marble';
import { Button } from '../../../ui/button';
import { BoardDiagram } from '../../../ui/diagram/board-diagram';
import { Face } from '../../../ui/face';
import { KeyCaps } from '../../../ui/marble';
import { Waiting } from '../../../ui/waiting';
import { useLabJob } from '../parts/use-lab-job';

const aboutSolvers = (weight: number): Record<Solver, string> => ({
  paper: `The paper’s A*, with h = ${describeHeuristic(weight)}. Its node count sums five colours.`,
  exact: 'A* with a bound that never overestimates: always shortest.',
  bfs: 'Breadth-first search, with no estimate: the proof.',
});

const describeFailure = ({ gaveUp }: BenchSolution, depth: number): string =>
  gaveUp ? 'Gave up at its node limit.' : `No plan within ${counted(depth, 'key')}.`;

interface Props {
  solver: Solver;
  position: BenchPosition;
  /** Why this solver cannot run on the position, or null if it can. */
  obstacle: string | null;
  onOpen(solution: BenchSolution): void;
}

export function SolverCard({ solver, position, obstacle, onOpen }: Props): JSX.Element {
  const job = useLabJob(
    obstacle ? null : [{ ...position, weight: solver === 'paper' && position.weight }],
    (jobs) => jobs.solveOnBench(solver, position),
  );
  const solution = job.result;
  return (
    <section class="card solver" aria-label={solver}>
      <h2>
        <Face player={{ kind: 'bot', name: solver, stepMs: 0, pauseMs: 0 }} />
        {solver}
      </h2>
      <p class="caption">{aboutSolvers(position.weight)[solver]}</p>
      {solution === null && (obstacle ? <p>{obstacle}</p> : <Waiting job={job} />)}
      {solution !== null && (
        <>
          <p class="solver-result">
            <span>
              <span class="score">{solution.keys?.length ?? '–'}</span> <span class="caption">keys</span>
            </span>{' '}
            <span>
              <span class="score">{formatCount(solution.expanded)}</span>{' '}
              <span class="caption">nodes expanded</span>
            </span>
          </p>
          <p>
            {solution.keys === null ? (
              describeFailure(solution, position.depth)
            ) : (
              <KeyCaps keys={solution.keys} />
            )}{' '}
            {solution.target && <span class="caption">for {COLOUR_NAMES[solution.target]}</span>}
          </p>
          {solution.keys !== null && <BoardDiagram board={position.board} keys={solution.keys} reach={1} />}
          <Button class="strong" icon="eye" label={`Step through ${solver}`} onClick={() => onOpen(solution)}>
            Step through
          </Button>
        </>
      )}
    </section>
  );
}
