import { type PuzzleVerdict, puzzleExercise } from '../../../core/exercise/puzzle';
import { highestOf } from '../../../core/progress/merge';
import { type Puzzle, parOf, starsFor } from '../../../core/puzzles/puzzle';
import { LEAVE_TO_MENUS } from '../../platform/input/command-router';
import { progress } from '../../platform/storage/progress';
import { ExerciseSession } from '../../ui/exercise/exercise-session';

/** A chain runs more slowly than in a match, so that the eye can follow each link. */
export const CHAIN_SPEED = 0.4;

/** A key and a gamepad button for each. */
export const UNDO = ['Backspace', 'Pad2'];
export const RESTART = ['KeyR', 'Pad3'];

export type PuzzleSession = ExerciseSession<PuzzleVerdict>;

/** The arrows play on this screen, so the pause control calls `openMenu` to let a gamepad reach the rest. */
export function openPuzzle(puzzle: Puzzle, openMenu: () => void): PuzzleSession {
  const shortcuts = Object.fromEntries([
    ...UNDO.map((code) => [code, { run: () => session.undo(), repeats: true }]),
    ...RESTART.map((code) => [code, { run: () => session.restart() }]),
  ]);
  const session: PuzzleSession = new ExerciseSession(puzzleExercise(puzzle), {
    speed: CHAIN_SPEED,
    keymap: ({ verdict }) =>
      verdict === 'solved'
        ? LEAVE_TO_MENUS
        : { commands: { pause: openMenu }, shortcuts, captures: 'play-keys' },
    // The stars are saved at the last key, so that leaving in the middle of the chain does not lose them.
    onVerdict(verdict, keys) {
      if (verdict !== 'solved') return;
      const stars = { [puzzle.id]: starsFor(keys.length, parOf(puzzle)) };
      progress.update(({ puzzles }) => ({ puzzles: highestOf(puzzles, stars) }));
    },
  });
  return session;
}
