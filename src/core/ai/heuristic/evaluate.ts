// Evaluates a formula's tree. IEEE 754 fixes the result of every operation here, so all engines agree to the last bit.
import { type Operation, type Term, VARIABLES, type Variable } from './language';
import { MEASURES, type Measure } from './measures';

type Evaluate = (values: Float64Array) => number;

/** Each entry combines the evaluators of two operands, so that a search walks no tree and looks up no name. */
const COMBINERS: Record<Exclude<Operation, 'abs'>, (a: Evaluate, b: Evaluate) => Evaluate> = {
  '+': (a, b) => (values) => a(values) + b(values),
  '-': (a, b) => (values) => a(values) - b(values),
  '*': (a, b) => (values) => a(values) * b(values),
  '/': (a, b) => (values) => a(values) / b(values),
  '<': (a, b) => (values) => Number(a(values) < b(values)),
  '<=': (a, b) => (values) => Number(a(values) <= b(values)),
  '>': (a, b) => (values) => Number(a(values) > b(values)),
  '>=': (a, b) => (values) => Number(a(values) >= b(values)),
  '==': (a, b) => (values) => Number(a(values) === b(values)),
  '!=': (a, b) => (values) => Number(a(values) !== b(values)),
  min: (a, b) => (values) => Math.min(a(values), b(values)),
  max: (a, b) => (values) => Math.max(a(values), b(values)),
};

function compile(term: Term): Evaluate {
  if (typeof term === 'number') return () => term;
  if (typeof term === 'string') {
    const index = VARIABLES.indexOf(term);
    return (values) => values[index];
  }
  const { operation } = term;
  const operands = term.operands.map(compile);
  if (operation === 'abs') return (values) => Math.abs(operands[0](values));
  return operands.reduce((a, b) => COMBINERS[operation](a, b));
}

const uses = (term: Term, variable: Variable): boolean =>
  typeof term === 'object' ? term.operands.some((operand) => uses(operand, variable)) : term === variable;

export const variablesIn = (tree: Term): Variable[] => VARIABLES.filter((variable) => uses(tree, variable));

/** Turns a tree into a function of a board. It measures only the variables that the tree uses, and each of them once. */
export function measureOf(tree: Term): Measure {
  const evaluate = compile(tree);
  const used = variablesIn(tree).map((name) => ({ index: VARIABLES.indexOf(name), measure: MEASURES[name] }));
  const values = new Float64Array(VARIABLES.length);
  return (board, code) => {
    for (const { index, measure } of used) values[index] = measure(board, code);
    return evaluate(values);
  };
}
