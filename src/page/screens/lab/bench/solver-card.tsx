import type { JSX } from 'preact';
import type { ColourSearch } from '../../../../core/ai/paper';
import type { Solver } from '../../../../core/ai/solve';
import { counted, formatCount } from '../../../../core/common/words';
import type { BenchPosition } from '../../../../core/lab/bench';
import type { BenchSolution } from '../../../../core/lab/bench-search';
import { COLOUR_NAMES, COLOURS } from '../../../../core/rules/marble';
import { Button } from '../../../ui/button';
import { BoardDiagram } from '../../../ui/diagram/board-diagram';
import { Face } from '../../../ui/face';
import { KeyCaps, MarbleIcon } from '../../../ui/marble';
import { Waiting } from '../../../ui/waiting';
import { useLabJob } from '../parts/use-lab-job';

const ABOUT: Record<Solver, string> = {
  paper: 'The paper’s A*, with the formula above.',
  exact: 'A* with a guess that is never too high: always shortest.',
  bfs: 'Breadth-first search, with no guess: the proof.',
};

/** `paper` searches once for each colour. Any one of those searches has the same goal as the other solvers' only one. */
const searchShown = ({ searches = [], target }: BenchSolution): ColourSearch | undefined =>
  searches.find(({ colour }) => colour === (target ?? COLOURS[0]));

function ColourSearches({
  searches,
  total,
}: {
  searches: readonly ColourSearch[];
  total: number;
}): JSX.Element {
  return (
    <div class="caption">
      The bot runs one search for each colour, {counted(total, 'node')} in all:
      <ul class="colour-searches">
        {searches.map(({ colour, expanded }) => (
          <li key={colour} aria-label={`${COLOUR_NAMES[colour]}: ${counted(expanded, 'node')}`}>
            <MarbleIcon marble={colour} /> {formatCount(expanded)}
          </li>
        ))}
      </ul>
    </div>
  );
}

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
    obstacle ? null : [{ ...position, formula: solver === 'paper' && position.formula.tree }],
    (jobs) => jobs.solveOnBench(solver, position),
  );
  const solution = job.result;
  const search = solution && searchShown(solution);
  return (
    <section class="card solver" aria-label={solver}>
      <h2>
        <Face player={{ kind: 'bot', name: solver, stepMs: 0, pauseMs: 0 }} />
        {solver}
      </h2>
      <p class="caption">{ABOUT[solver]}</p>
      {solution === null && (obstacle ? <p>{obstacle}</p> : <Waiting job={job} />)}
      {solution !== null && (
        <>
          <p class="solver-result">
            <span>
              <span class="score">{solution.keys?.length ?? '–'}</span> <span class="caption">keys</span>
            </span>{' '}
            <span>
              <span class="score">{formatCount((search ?? solution).expanded)}</span>{' '}
              <span class="caption">
                nodes{search ? `, for ${COLOUR_NAMES[search.colour]}` : ' expanded'}
              </span>
            </span>
          </p>
          <p>
            {solution.keys === null ? (
              describeFailure(solution, position.depth)
            ) : (
              <KeyCaps keys={solution.keys} />
            )}
          </p>
          {solution.fault && (
            <p class="problem caption" role="alert">
              {solution.fault}. The search counts that as 0.
            </p>
          )}
          {solution.searches && <ColourSearches searches={solution.searches} total={solution.expanded} />}
          {solution.keys !== null && <BoardDiagram board={position.board} keys={solution.keys} reach={1} />}
          <Button class="strong" icon="eye" label={`Step through ${solver}`} onClick={() => onOpen(solution)}>
            Step through
          </Button>
        </>
      )}
    </section>
  );
}
