import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { VARIABLES_BOARD } from '../../core/ai/heuristic/examples';
import { countedCells, variableOn, workedOut } from '../../core/ai/heuristic/explain';
import { type Formula, VARIABLES, type Variable } from '../../core/ai/heuristic/language';
import { meaningOf } from '../../core/ai/heuristic/words';
import type { Board } from '../../core/rules/board';
import { COLOUR_NAMES, type Colour } from '../../core/rules/marble';
import { Button } from './button';
import { ColourChoice } from './colour-choice';
import { BoardDiagram } from './diagram/board-diagram';
import './formula.css';

const LEAST_REACH = 2;

export const HELP_TITLE = 'What the letters mean';

interface Props {
  formula: Formula;
  /** The board to explain the variables on. If it is left out, they are explained on a small example. */
  board?: Board;
}

/** Gives each variable's meaning and value on a board, and rings the marbles that the chosen one counts. */
export function FormulaHelp({ formula, board = VARIABLES_BOARD }: Props): JSX.Element {
  const [colour, setColour] = useState<Colour>('R');
  const [chosen, setChosen] = useState<Variable>('d');
  const rows = VARIABLES.flatMap((variable) => countedCells(variable, board, colour)).map(({ row }) =>
    Math.abs(row),
  );
  return (
    <div class="formula-help">
      <div class="stack">
        <BoardDiagram
          board={board}
          reach={Math.max(LEAST_REACH, ...rows)}
          ringed={countedCells(chosen, board, colour)}
        />
        <ColourChoice label="Searching for" value={colour} onChange={setColour} />
      </div>
      <div class="variables">
        {VARIABLES.map((variable) => (
          <Button
            key={variable}
            class="quiet"
            pressed={variable === chosen}
            onClick={() => setChosen(variable)}
          >
            <b translate={false}>
              {variable} = {variableOn(variable, board, colour)}
            </b>{' '}
            <span>{meaningOf(variable, COLOUR_NAMES[colour])}</span>
          </Button>
        ))}
      </div>
      <p>
        <span class="accent" translate={false}>
          {workedOut(formula, board, colour)}
        </span>{' '}
        <span class="caption">
          A column with no {COLOUR_NAMES[colour]} counts as 8 slides. You can use + − * /, brackets, min, max,
          abs, and comparisons such as (n &lt; 3), which give 0 or 1.
        </span>
      </p>
    </div>
  );
}
