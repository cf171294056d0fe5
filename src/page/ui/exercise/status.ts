// What the card beside an exercise's board says about a hint.

import type { Key } from '../../../core/rules/board';
import { COLOUR_NAMES } from '../../../core/rules/marble';
import type { ExerciseState } from './exercise-session';

const INSTRUCTIONS: Record<Key, string> = {
  L: 'Move left.',
  R: 'Move right.',
  U: 'Slide this column up.',
  D: 'Slide this column down.',
  T: 'Rotate the line.',
};

/** Returns null while no hint is asked for. */
export function describeHint({ phase, hintStage, hint, route }: ExerciseState): string | null {
  if (phase !== 'trying' || hintStage === 'off') return null;
  if (hint === null) return 'No match is within a few keys.';
  if (hintStage === 'colour') return `Hint: the first match is ${COLOUR_NAMES[hint.colour]}.`;
  if (hintStage === 'marbles')
    return `Hint: match the marbles marked 1.${hint.links > 1 ? ' The others follow in order.' : ''}`;
  if (!route) return 'Hint: undo or restart first. This solution goes another way.';
  return `Hint: follow the green arrow. ${INSTRUCTIONS[route[0] as Key]}`;
}
