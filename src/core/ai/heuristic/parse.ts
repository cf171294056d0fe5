// Reads a formula into a tree. Formulas arrive in links, so one is never run as code.
import jsep from 'jsep';
import { inputErrorOf } from '../../common/fault';
import { InputError } from '../../common/input-error';
import { formatCount } from '../../common/words';
import { checkBrackets } from './brackets';
import {
  type Formula,
  MAX_FORMULA_LENGTH,
  type Operation,
  PAPER_FORMULA,
  type Term,
  VARIABLES,
  type Variable,
} from './language';
import { FormulaFault, type Token, tokenize, withoutNaming } from './tokens';

const VALUES = `a value starts with a number, a bracket, min, max, abs or one of ${VARIABLES.join(', ')}`;

/** The tokens have been checked, so jsep can only have made these five kinds of node, with names that are ours. */
function termOf(expression: jsep.Expression): Term {
  const node = expression as jsep.CoreExpression;
  const apply = (operation: unknown, operands: Term[]): Term => ({
    operation: operation as Operation,
    operands,
  });
  switch (node.type) {
    case 'Literal':
      return Number(node.value);
    case 'Identifier':
      return node.name as Variable;
    case 'UnaryExpression':
      return apply(node.operator, [0, termOf(node.argument)]);
    case 'BinaryExpression':
      return apply(node.operator, [node.left, node.right].map(termOf));
    case 'CallExpression':
      return apply(node.callee.name, node.arguments.map(termOf));
    default:
      throw new Error(`A formula cannot hold a ${node.type}`);
  }
}

/** `index` is where jsep stopped, in the text that it was given. */
function faultAt(tokens: readonly Token[], index: number): FormulaFault {
  let end = 0;
  const stray = tokens.find(({ text }) => {
    end += text.length + 1;
    return index < end - 1;
  });
  return stray === undefined
    ? new FormulaFault(tokens[tokens.length - 1], `with no value after it; ${VALUES}`)
    : new FormulaFault(stray, `where a value belongs; ${VALUES}`);
}

function readTree(tokens: readonly Token[]): Term {
  checkBrackets(tokens);
  try {
    return termOf(jsep(tokens.map(({ text }) => text).join(' ')));
  } catch (error) {
    throw error instanceof Error && 'index' in error ? faultAt(tokens, Number(error.index)) : error;
  }
}

/** Throws an InputError that names the fault and its place. `label`, such as "--heuristic", starts the message. */
export function parseFormula(label: string, typed: string): Formula {
  const { length } = typed.trim();
  if (length > MAX_FORMULA_LENGTH) {
    throw new InputError(
      `${label} is ${formatCount(length)} characters long; a formula must end by character ${MAX_FORMULA_LENGTH}`,
    );
  }
  try {
    const tokens = tokenize(typed);
    if (tokens.length === 0)
      throw new InputError(`${label} is empty; write a formula, such as ${PAPER_FORMULA}`);
    const text = withoutNaming(typed)
      .replace(/[\s\p{Cf}]+/gu, ' ')
      .trim();
    return { text, tree: readTree(tokens) };
  } catch (error) {
    throw error instanceof FormulaFault ? new InputError(`${label} ${error.message}`) : error;
  }
}

/** Reads a formula that needs no label of its own in a message, because it is the only one at hand. */
export const formulaFrom = (text: string): Formula => parseFormula('The formula', text);

/** Two formulas have the same id if they differ only in how they are written, as "25-5*x" and "25 − 5x" do. */
export const formulaId = (text: string): string => JSON.stringify(formulaFrom(text).tree);

export const isPaperFormula = (text: string): boolean => formulaId(text) === formulaId(PAPER_FORMULA);

/** Whether a text is a formula just as `parseFormula` gives it back, which is how one is stored. */
export const isStoredFormula = (text: string): boolean =>
  inputErrorOf(() => parseFormula('', text)) === null && parseFormula('', text).text === text;
