import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeGoal, GOAL_SIZES } from '../../../../core/ai/plan';
import { checkSolvable, SOLVERS, type Solver } from '../../../../core/ai/solve';
import { inputErrorOf } from '../../../../core/common/fault';
import { messageOf } from '../../../../core/common/input-error';
import {
  type BenchPosition,
  EXAMPLE_POSITION,
  formatBenchFragment,
  parseBenchFragment,
  type Tool,
} from '../../../../core/lab/bench';
import type { BenchSolution } from '../../../../core/lab/bench-search';
import type { Board } from '../../../../core/rules/board';
import { formatBoard, parseBoard } from '../../../../core/rules/notation';
import { createStream } from '../../../../core/rules/random';
import { dealBoard } from '../../../../core/rules/round';
import type { RouteTo } from '../../../platform/navigation/routes';
import { useFragment } from '../../../platform/navigation/use-fragment';
import { freshSeed } from '../../../platform/random';
import { Button } from '../../../ui/button';
import { Choice, TextField } from '../../../ui/fields';
import { LinkButton } from '../../../ui/link-button';
import { Card, Screen } from '../../../ui/screen';
import { DepthSlider, HeuristicField } from '../../../ui/tuning-fields';
import { ProblemScreen } from '../../problem/problem-screen';
import { creditLine } from '../classics/catalogue';
import { KeptWork } from '../parts/kept-work';
import { savedPosition, savePosition } from '../saved';
import { useWork } from '../use-work';
import { BoardEditor, ToolPalette } from './board-editor';
import { SolverCard } from './solver-card';
import { TraceScreen } from './trace-screen';

const BENCH_AUTHOR = 'Arnold Nugroho Sutanto';
const DEALT_ROWS = 7;

function Bench({ start }: { start: BenchPosition }): JSX.Element {
  const {
    shown: position,
    hidden,
    edit: onChange,
    tryOut,
  } = useWork(start, savedPosition(), savePosition, formatBenchFragment);
  /** A change to the search alone does not make a dealt or shared board the player's own. */
  const tune = (change: Partial<BenchPosition>): void =>
    (hidden === null ? onChange : tryOut)({ ...position, ...change });
  const { board, depth, goal } = position;
  const [tool, setTool] = useState<Tool>('R');
  /** The notation as it was typed, kept until the board is changed some other way. */
  const [draft, setDraft] = useState<{ text: string; fault: string | null } | null>(null);
  const [opened, setOpened] = useState<{ solver: Solver; solution: BenchSolution } | null>(null);
  const [isFormulaInvalid, setFormulaInvalid] = useState(false);
  // While a field holds something that cannot be read, the position is left out of the URL.
  const fragment = draft?.fault || isFormulaInvalid ? '' : `#${formatBenchFragment(position)}`;
  useFragment(fragment, { name: 'bench', fragment: formatBenchFragment(position) });
  if (opened !== null) return <TraceScreen {...opened} position={position} onBack={() => setOpened(null)} />;

  const setBoard = (edited: Board, show = onChange): void => {
    setDraft(null);
    show({ ...position, board: edited });
  };
  const type = (text: string): void =>
    setDraft({ text, fault: inputErrorOf(() => onChange({ ...position, board: parseBoard(text) })) });
  const matched = inputErrorOf(() => checkSolvable(board));
  const obstacleFor = (solver: Solver): string | null => {
    if (matched !== null) return 'Nothing to search for.';
    if (solver === 'paper' && isFormulaInvalid) return 'It needs a formula that can be read.';
    return solver === 'paper' && goal > 3 ? 'It only searches for a three.' : null;
  };
  const share = (
    <LinkButton what="Position link" suffix={fragment} disabled={fragment === ''}>
      Share
    </LinkButton>
  );
  return (
    <Screen title="Marble bench" class="lab" actions={share}>
      <div class="bench">
        <div class="board-stage">
          <BoardEditor board={board} tool={tool} onChange={setBoard} />
        </div>
        <Card class="bench-fields">
          <ToolPalette tool={tool} onChange={setTool} />
          <TextField
            label="Board notation"
            value={draft?.text ?? formatBoard(board)}
            problem={draft?.fault ?? matched}
            onChange={type}
          >
            <Button
              icon="dice"
              label="Deal a board"
              onClick={() => setBoard(dealBoard(createStream(freshSeed()), DEALT_ROWS), tryOut)}
            />
          </TextField>
          {hidden && <KeptWork noun="board" onShow={() => setBoard(hidden.board)} />}
          <Choice
            label="Goal"
            options={GOAL_SIZES}
            value={goal}
            describe={describeGoal}
            onChange={(size) => tune({ goal: size })}
          />
          <DepthSlider value={depth} onChange={(cap) => tune({ depth: cap })} />
          <HeuristicField
            value={position.formula}
            board={board}
            onChange={(formula) => tune({ formula })}
            onInvalid={setFormulaInvalid}
          />
        </Card>
        <div class="solvers">
          {SOLVERS.map((solver) => (
            <SolverCard
              key={solver}
              solver={solver}
              position={position}
              obstacle={obstacleFor(solver)}
              onOpen={(solution) => setOpened({ solver, solution })}
            />
          ))}
        </div>
        <p class="panel caption bench-credit">{creditLine(BENCH_AUTHOR)}</p>
      </div>
    </Screen>
  );
}

export function BenchScreen({ route: { fragment } }: { route: RouteTo<'bench'> }): JSX.Element {
  try {
    return (
      <Bench
        start={fragment === undefined ? (savedPosition() ?? EXAMPLE_POSITION) : parseBenchFragment(fragment)}
      />
    );
  } catch (error) {
    return <ProblemScreen title="This link cannot be opened" message={messageOf(error)} />;
  }
}
