import { InputError } from './input-error';

/** Runs a check or a parser. Returns the message of its InputError as a sentence, or null if it threw none. */
export function inputErrorOf(action: () => void): string | null {
  try {
    action();
    return null;
  } catch (error) {
    if (error instanceof InputError) return `${error.message}.`;
    throw error;
  }
}
