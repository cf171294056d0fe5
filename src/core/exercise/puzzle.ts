import { certainLinks, describeTask, type Puzzle } from '../puzzles/puzzle';
import { boardAfter } from '../rules/board';
import { lonePosition, resolveChain } from '../rules/chain';
import { parseBoard } from '../rules/notation';
import type { Exercise } from './exercise';

export type PuzzleVerdict = 'solved' | 'missed';

/** The first run ends an attempt at a puzzle, one way or the other. */
export function puzzleExercise({
  task,
  board: notation,
}: Pick<Puzzle, 'task' | 'board'>): Exercise<PuzzleVerdict> {
  const board = parseBoard(notation);
  const rows = Math.min(...board.columns.map(({ marbles }) => marbles.length));
  return {
    position: { ...lonePosition(board), specials: [] },
    goal: describeTask(task),
    countsKeys: true,
    lastLink: task === 'five' ? 1 : certainLinks(rows),
    judge(keys) {
      const { links } = resolveChain(lonePosition(boardAfter(board, keys)));
      if (links.length === 0) return null;
      return (task === 'five' ? links[0].run.size === 5 : links.length >= task) ? 'solved' : 'missed';
    },
  };
}
