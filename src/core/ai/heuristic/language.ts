// What a heuristic's formula may contain, and the tree that it is read into. docs/lab.md explains the language.

/** Each variable is a fact about one board and the colour that is searched for. `measures.ts` works them out. */
export const VARIABLES = ['x', 'n', 'd', 'c', 'k'] as const;
export type Variable = (typeof VARIABLES)[number];

export const FUNCTIONS = ['min', 'max', 'abs'] as const;
export const COMPARISONS = ['<', '<=', '>', '>=', '==', '!='] as const;
export const OPERATORS = ['+', '-', '*', '/', ...COMPARISONS] as const;
export type Operation = (typeof OPERATORS)[number] | (typeof FUNCTIONS)[number];

export const MAX_FORMULA_LENGTH = 200;
export const PAPER_FORMULA = '25 − 5x';

export type Term = number | Variable | { operation: Operation; operands: Term[] };

/** A formula that has been read. It is plain data, so it can be sent to a worker. */
export interface Formula {
  /** The formula as it was typed, less any extra spaces. */
  text: string;
  tree: Term;
}

export const isOneOf = <Name extends string>(names: readonly Name[], text = ''): text is Name =>
  names.includes(text as Name);
