// What the lab needs to know of a classic puzzle to play it, edit it and show its solver.
import type { Range } from '../common/range';
import type { Grid } from './grid';
import type { Trace } from './trace';

export interface Setup extends Grid {
  /** Only in a word search. */
  word?: string;
}

/** One act of a player. `symbol` is what it writes, in a puzzle where the player writes. */
export interface Move {
  cell: number;
  symbol?: string;
}

export interface Look {
  text?: string;
  /** What stands on the cell. */
  figure?: 'wall' | 'exit' | 'walker' | 'knight' | 'pawn';
  tone?: 'given' | 'seen' | 'option' | 'path' | 'current' | 'wrong' | 'right';
}

/** What the grid view draws. */
export interface Scene {
  looks: Look[];
  /** Cells to join with a line. */
  path?: number[];
  message: string;
  solved?: boolean;
}

export interface Hint {
  /** Null where there is no way on. */
  move: Move | null;
  message: string;
}

export interface Brush {
  symbol: string;
  name: string;
  /** The grid holds at most one. */
  unique?: boolean;
}

export interface Classic {
  /** The paper's own. */
  example: Setup;
  sides: Range;
  square?: boolean;
  /** The player writes the brushes' symbols in the cells. */
  writes?: boolean;
  /** The arrows move the player's piece, which is at the end of the scene's path. */
  steered?: boolean;
  /** These two throw an InputError that names the fault. */
  read(text: string): Grid;
  check(setup: Setup): void;
  brushes(setup: Setup): Brush[];
  /** What a cell holds when the grid grows; empty if left out. */
  filler?(cell: number): string;
  nameOf?(setup: Setup, cell: number): string;
  lookOf(symbol: string): Look;
  /** The moves once the player has picked a cell, or why that is not allowed. */
  play(setup: Setup, moves: Move[], pick: Move): Move[] | string;
  showPlay(setup: Setup, moves: Move[]): Scene;
  hint(setup: Setup, moves: Move[]): Hint;
  solve(setup: Setup): Trace[];
  /** The solver after `step` steps of a trace. */
  showStep(setup: Setup, trace: Trace, step: number): Scene;
}

export const cellsOf = (moves: Move[]): number[] => moves.map(({ cell }) => cell);

/** Adds to the looks of some cells, in place. */
export function mark(looks: Look[], cells: readonly number[], look: Look): void {
  for (const cell of cells) looks[cell] = { ...looks[cell], ...look };
}
