// What the card beside an exercise's board says about a hint.

import { keyLimitOf } from '../../../core/exercise/exercise';
import type { Key } from '../../../core/rules/board';
import { COLOUR_NAMES } from '../../../core/rules/marble';
import type { ExerciseSession } from './exercise-session';

const BY_KEYS: Record<Key, string> = {
  L: 'Move left.',
  R: 'Move right.',
  U: 'Slide this column up.',
  D: 'Slide this column down.',
  T: 'Rotate the line.',
};

/** A finger or mouse goes straight to a column, so its arrow skips the cursor's walk, and the words must too. */
const BY_POINTER: Partial<Record<Key, string>> = {
  U: 'Drag its column up.',
  D: 'Drag its column down.',
  T: 'Swipe the line to the right.',
};

/** Returns null while no hint is asked for. */
export function describeHint(session: ExerciseSession): string | null {
  const { phase, hintStage, hint } = session.state.value;
  if (phase !== 'trying' || hintStage === 'off') return null;
  if (hint === null) return 'No match is within a few keys.';
  if (hintStage === 'colour') return `Hint: the first match is ${COLOUR_NAMES[hint.colour]}.`;
  if (hintStage === 'marbles')
    return `Hint: match the marbles marked 1.${hint.links > 1 ? ` That starts a chain of ${hint.links}.` : ''}`;
  const { keys, pointing } = session.guide();
  const next = keys.at(-1) as Key | undefined;
  if (next !== undefined) return `Hint: follow the green arrow. ${(pointing ? BY_POINTER : BY_KEYS)[next]}`;
  const why =
    keyLimitOf(session.exercise) === undefined ? 'goes another way' : 'would take too many keys from here';
  return `Hint: undo or restart first. This solution ${why}.`;
}
