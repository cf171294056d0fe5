import type { JSX } from 'preact';
import type { Formula } from '../../../../core/ai/heuristic/language';
import { isPaperFormula } from '../../../../core/ai/heuristic/parse';
import { counted } from '../../../../core/common/words';
import { EXAMPLE_POSITION } from '../../../../core/lab/bench';
import type { Score } from '../../../../core/lab/score';
import { compareWithPaper, describeGuesses, describeWorst } from '../../../../core/lab/score-words';
import type { Board } from '../../../../core/rules/board';
import { BOARD_HEADINGS, boardCells } from '../../../../core/sweep/words';
import { Button } from '../../../ui/button';
import { Card } from '../../../ui/screen';
import { TableHead } from '../../../ui/table-head';
import { Waiting } from '../../../ui/waiting';
import { GuessPlot } from './guess-plot';
import { useKeeping } from './use-keeping';
import { useScore } from './use-score';

const PAPER = EXAMPLE_POSITION.formula;

interface Props {
  formula: Formula;
  /** The box holds something that is not a formula, and `formula` is the last one that it held. */
  isInvalid: boolean;
  onOpen(board: Board): void;
}

interface ComparisonProps {
  text: string;
  own: Score;
  paper: Score;
  onOpenWorst?(): void;
}

function Comparison({ text, own, paper, onOpenWorst }: ComparisonProps): JSX.Element {
  const papers = { name: 'The paper’s', text: PAPER.text, score: paper };
  const sides = isPaperFormula(text) ? [papers] : [{ name: 'Yours', text, score: own }, papers];
  return (
    <>
      <table class="table scores" aria-label="Scores">
        <TableHead headings={['h', ...BOARD_HEADINGS]} />
        <tbody>
          {sides.map((side) => (
            <tr key={side.name} class={side === papers ? '' : 'accent'}>
              <td>{side === papers ? `${side.text}, the paper’s` : side.text}</td>
              {boardCells(side.score.figures).map((cell, column) => (
                <td key={BOARD_HEADINGS[column]}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p role="status">
        {sides.length > 1
          ? compareWithPaper(own.figures, paper.figures)
          : 'To beat this, find a shortest plan more often, and with no more nodes. Change the formula, or press an example.'}
      </p>
      <div class="guess-plots">
        {sides.map(({ name, score }) => (
          <figure key={name}>
            <GuessPlot title={name} guesses={score.guesses} />
            <figcaption class="caption">{describeGuesses(score.guesses)}</figcaption>
          </figure>
        ))}
      </div>
      <div class="waiting">
        <p>{describeWorst(own.worst)}</p>
        <Button class="strong" icon="flask" disabled={!onOpenWorst} onClick={() => onOpenWorst?.()}>
          Open its worst board
        </Button>
      </div>
      <p class="caption">
        Scored on {counted(own.figures.boards, 'board')}. “Shortest” is how often its plan has the fewest keys
        possible. Nodes are the positions that it tries, in one search for each of the five colours. A colour
        with no match in reach inflates the mean, so the median shows a typical board. In the plots, a red dot
        is a guess that was too high, at some position on a shortest plan.
      </p>
    </>
  );
}

/** Scores the formula in a worker as it changes, and keeps it among those tried. */
export function ScoreCard({ formula, isInvalid, onOpen }: Props): JSX.Element {
  const { job, latest, isCurrent } = useScore(formula);
  const baseline = useScore(PAPER);
  const [own, paper] = [latest?.score, baseline.latest?.score];
  useKeeping(isInvalid ? null : formula.text, isCurrent && own && 'figures' in own ? own.figures : null);
  const awaited = isCurrent ? paper === undefined && baseline.job : job;
  const isFresh = isCurrent && !isInvalid;
  return (
    <Card class="score-card">
      <div class="waiting">
        <h2>Score</h2>
        {awaited && <Waiting job={awaited} />}
      </div>
      <div class={`stack ${isFresh ? '' : 'stale'}`} aria-busy={Boolean(awaited)}>
        {own && 'fault' in own && (
          <>
            <p class="problem" role="alert">
              {own.fault}.
            </p>
            <Button icon="flask" disabled={!isFresh} onClick={() => onOpen(own.board)}>
              Open that board
            </Button>
          </>
        )}
        {latest && own && 'figures' in own && paper && 'figures' in paper && (
          <Comparison
            text={latest.formula.text}
            {...{ own, paper }}
            onOpenWorst={isFresh ? () => onOpen(own.worst.board) : undefined}
          />
        )}
      </div>
    </Card>
  );
}
