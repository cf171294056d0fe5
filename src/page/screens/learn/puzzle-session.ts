import { highestOf } from '../../../core/progress/merge';
import { type Puzzle, parOf, puzzleExercise, starsFor } from '../../../core/puzzles/puzzle';
import { preferences } from '../../platform/storage/preferences';
import { progress } from '../../platform/storage/progress';
import { ExerciseSession } from '../../ui/exercise/exercise-session';

export const starsEarned = ({ keysCounted, wasHelped }: ExerciseSession, puzzle: Puzzle): number =>
  starsFor(keysCounted.length, parOf(puzzle), wasHelped);

export const openPuzzle = (puzzle: Puzzle): ExerciseSession =>
  new ExerciseSession(puzzleExercise(puzzle, preferences.peek().ruleset), {
    onVerdict({ missed }, session) {
      if (missed !== null) return;
      const stars = { [puzzle.id]: starsEarned(session, puzzle) };
      progress.update(({ puzzles }) => ({ puzzles: highestOf(puzzles, stars) }));
    },
  });
