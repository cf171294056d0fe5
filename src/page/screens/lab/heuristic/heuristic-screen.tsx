import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Formula } from '../../../../core/ai/heuristic/language';
import { formulaFrom } from '../../../../core/ai/heuristic/parse';
import { messageOf } from '../../../../core/common/input-error';
import { EXAMPLE_POSITION, formatBenchFragment } from '../../../../core/lab/bench';
import { formatFormulaFragment, parseFormulaFragment } from '../../../../core/lab/formula-fragment';
import type { Board } from '../../../../core/rules/board';
import { push } from '../../../platform/navigation/route-stack';
import type { RouteTo } from '../../../platform/navigation/routes';
import { useFragment } from '../../../platform/navigation/use-fragment';
import { Button } from '../../../ui/button';
import { FormulaField } from '../../../ui/formula-field';
import { FormulaHelp, HELP_TITLE } from '../../../ui/formula-help';
import { LinkButton } from '../../../ui/link-button';
import { Card, Screen } from '../../../ui/screen';
import { playFormula } from '../../match/play-now';
import { ProblemScreen } from '../../problem/problem-screen';
import { ScoreCard } from './score-card';
import { TriedFormulas } from './tried-formulas';

function HeuristicEditor({ start }: { start: Formula }): JSX.Element {
  const [formula, setFormula] = useState(start);
  const [isInvalid, setInvalid] = useState(false);
  /** Picking a tried formula starts the box afresh, even if it holds a broken edit of that same formula. */
  const [picks, setPicks] = useState(0);
  const fragment = formatFormulaFragment(formula.text);
  useFragment(`#${fragment}`, { name: 'heuristic', fragment });
  const openInBench = (board: Board): void =>
    push({ name: 'bench', fragment: formatBenchFragment({ ...EXAMPLE_POSITION, board, formula }) });
  const pick = (text: string): void => {
    setFormula(formulaFrom(text));
    setPicks(picks + 1);
  };
  const play = (
    <Button class="primary" icon="play" disabled={isInvalid} onClick={() => playFormula(formula.text)}>
      Play it
    </Button>
  );
  return (
    <Screen title="Write a heuristic" class="lab" actions={play}>
      <div class="heuristic-layout">
        <Card class="formula-card">
          <p>
            The opponent comes from a student paper. It tries first the plans that look closest to a match,
            and its <b>heuristic</b>, h, guesses how many key presses are left. Can you guess better?
          </p>
          <FormulaField key={picks} value={formula} onChange={setFormula} onInvalid={setInvalid} />
        </Card>
        <ScoreCard formula={formula} isInvalid={isInvalid} onOpen={openInBench} />
        <Card title={HELP_TITLE} class="help-card">
          <FormulaHelp formula={formula} />
        </Card>
        <TriedFormulas current={formula} onPick={pick} />
      </div>
      <LinkButton what="Formula link" suffix={`#${fragment}`} disabled={isInvalid}>
        Share this formula
      </LinkButton>
    </Screen>
  );
}

export function HeuristicScreen({ route: { fragment } }: { route: RouteTo<'heuristic'> }): JSX.Element {
  try {
    return (
      <HeuristicEditor
        start={fragment === undefined ? EXAMPLE_POSITION.formula : parseFormulaFragment(fragment)}
      />
    );
  } catch (error) {
    return <ProblemScreen title="This link cannot be opened" message={messageOf(error)} />;
  }
}
