// The interface of a classic puzzle (maze, word search, knight's route or magic square). It is all that the lab needs
// to play one, edit it and show its solver.
import type { Range } from '../common/range';
import type { Grid } from './grid';
import type { Trace } from './trace';

export interface Setup extends Grid {
  /** The word to find. Only a word search has one. */
  word?: string;
}

/** One move by a player. `symbol` is what it puts in the cell, in a puzzle where the player writes. */
export interface Move {
  cell: number;
  symbol?: string;
}

/** How one cell is drawn. */
export interface Look {
  text?: string;
  /** What stands on the cell. */
  piece?: 'wall' | 'exit' | 'walker' | 'knight' | 'pawn';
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
  /** The suggested move, or null if there is no way on. */
  move: Move | null;
  message: string;
}

/** A symbol that the editor can paint on cells. */
export interface Brush {
  symbol: string;
  name: string;
  /** The grid may hold at most one of this symbol. */
  unique?: boolean;
}

export interface Classic {
  /** The example from the paper. */
  example: Setup;
  /** The range of the grid's width and height. */
  sides: Range;
  square?: boolean;
  /** The player writes the brushes' symbols in the cells. */
  writes?: boolean;
  /** The arrow keys move the player's piece, which is at the end of the scene's path. */
  steered?: boolean;
  /** Reads a grid from text. Both this and `check` throw an InputError that names the fault. */
  read(text: string): Grid;
  check(setup: Setup): void;
  brushes(setup: Setup): Brush[];
  /** What a new cell holds when the grid grows. If this is left out, new cells are empty. */
  filler?(cell: number): string;
  nameOf?(setup: Setup, cell: number): string;
  lookOf(symbol: string): Look;
  /** Returns the list of moves after the player picks a cell, or a message that says why the pick is not allowed. */
  play(setup: Setup, moves: Move[], pick: Move): Move[] | string;
  showPlay(setup: Setup, moves: Move[]): Scene;
  hint(setup: Setup, moves: Move[]): Hint;
  solve(setup: Setup): Trace[];
  /** Draws the solver's state after `step` steps of a trace. */
  showStep(setup: Setup, trace: Trace, step: number): Scene;
}

export const cellsOf = (moves: Move[]): number[] => moves.map(({ cell }) => cell);

/** Merges `look` into the looks of some cells, in place. */
export function mark(looks: Look[], cells: readonly number[], look: Look): void {
  for (const cell of cells) looks[cell] = { ...looks[cell], ...look };
}
