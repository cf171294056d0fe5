import { InputError } from './input-error';

/** Runs a check or a reader, and returns its refusal as a sentence; null if there is none. */
export function faultOf(action: () => void): string | null {
  try {
    action();
    return null;
  } catch (error) {
    if (error instanceof InputError) return `${error.message}.`;
    throw error;
  }
}
