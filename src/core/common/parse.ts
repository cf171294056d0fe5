// Parsers for values that a person typed. Each takes a `label`, such as "--depth", which names the value in the message
// of the InputError that it throws.
import { InputError, quote } from './input-error';
import type { Range } from './range';

/** A value as it was typed, or as a program passed it. */
export type RawValue = string | number;

function parseNumeral(form: RegExp, kind: string) {
  return (label: string, typed: RawValue, { min, max }: Range): number => {
    const text = String(typed);
    if (form.test(text.trim()) && Number(text) >= min && Number(text) <= max) return Number(text);
    throw new InputError(`${label} is ${quote(text)}; it must be ${kind} from ${min} to ${max}`);
  };
}

export const parseWhole = parseNumeral(/^\d+$/, 'a whole number');
export const parseNumber = parseNumeral(/^\+?(\d+(\.\d*)?|\.\d+)(e[-+]?\d+)?$/i, 'a number');

export function parseChoice<Choice extends RawValue>(
  label: string,
  typed: RawValue,
  choices: readonly Choice[],
): Choice {
  const text = String(typed);
  const choice = choices.find((candidate) => String(candidate) === text.trim().toLowerCase());
  if (choice !== undefined) return choice;
  throw new InputError(`${label} is ${quote(text)}; it must be one of ${choices.join(', ')}`);
}

/** Refuses any option that is not in `names`, as the command does, so that a misspelt one is not silently ignored. */
export function checkOptionNames(options: object, names: readonly string[]): void {
  if (typeof options !== 'object' || options === null)
    throw new InputError(`The options must be an object, with any of ${names.join(', ')}`);
  const stray = Object.keys(options).find((name) => !names.includes(name));
  if (stray !== undefined)
    throw new InputError(`${quote(stray)} is not an option; the options are ${names.join(', ')}`);
}
