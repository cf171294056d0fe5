import type { JSX } from 'preact';
import type { Look } from '../../../../core/classics/classic';
import { columnOf, placeOf, rowOf } from '../../../../core/classics/grid';
import { editBoard, TOOLS, type Tool } from '../../../../core/lab/bench';
import { type Board, CELLS, COLUMNS, REACH, ROWS } from '../../../../core/rules/board';
import { COLOUR_NAMES } from '../../../../core/rules/marble';
import { notify } from '../../../platform/notices';
import { BoardDiagram } from '../../../ui/diagram/board-diagram';
import { Choice } from '../../../ui/fields';
import { Icon } from '../../../ui/icon';
import { MarbleIcon, marbleName } from '../../../ui/marble';
import { GridView } from '../parts/grid-view';

const SIZE = { width: COLUMNS, height: ROWS };
const BLANKS: Look[] = Array.from({ length: CELLS }, () => ({}));

const nameOf = (tool: Tool): string => (tool === 'erase' || tool === 'cursor' ? tool : COLOUR_NAMES[tool]);

function faceOf(tool: Tool): JSX.Element {
  if (tool === 'erase') return <Icon name="trash" />;
  return tool === 'cursor' ? <span class="ring" /> : <MarbleIcon marble={tool} />;
}

export function ToolPalette({ tool, onChange }: { tool: Tool; onChange(tool: Tool): void }): JSX.Element {
  return (
    <Choice<Tool>
      label="Press a cell to paint, erase or move the cursor"
      options={TOOLS}
      value={tool}
      {...{ describe: nameOf, faceOf, onChange }}
    />
  );
}

interface Props {
  board: Board;
  tool: Tool;
  onChange(board: Board): void;
}

export function BoardEditor({ board, tool, onChange }: Props): JSX.Element {
  const describe = (cell: number): string => {
    const { marbles, above } = board.columns[columnOf(SIZE, cell)];
    const marble = marbles[rowOf(SIZE, cell) - REACH + above];
    return `${placeOf(SIZE, cell)}: ${marble ? marbleName(marble) : 'empty'}`;
  };
  const edit = (cell: number): void => {
    const edited = editBoard(board, tool, columnOf(SIZE, cell), rowOf(SIZE, cell));
    if (typeof edited === 'string') notify(edited);
    else onChange(edited);
  };
  return (
    <BoardDiagram board={board}>
      <GridView label="Board editor" size={SIZE} looks={BLANKS} nameOf={describe} onPick={edit} />
    </BoardDiagram>
  );
}
