import type { JSX } from 'preact';
import { markChain, traceChain } from '../../../core/coach/trace';
import { boardAfter } from '../../../core/rules/board';
import type { Position } from '../../../core/rules/chain';
import { BoardDiagram } from './board-diagram';

interface Props {
  position: Position;
  keys: string;
  /** How many rows to show on each side of the line. By default, as many as the chain uses. */
  reach?: number;
}

/** A picture of the board as these keys leave it, with the overlay of the chain that is about to go off. */
export function ChainDiagram({ position, keys, reach }: Props): JSX.Element {
  const marks = markChain(position.board, traceChain(position, keys), keys);
  const rows = reach ?? Math.max(1, ...marks.map(({ row }) => Math.abs(row)));
  return <BoardDiagram board={boardAfter(position.board, keys)} marks={marks} reach={rows} />;
}
