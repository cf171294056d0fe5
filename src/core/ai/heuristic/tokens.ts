// Splits a formula into numbers, names and signs, and spells each in the one way that the parser knows. People write
// "25 − 5x" or "5×X", where the parser needs "25 - 5 * x".
import { InputError, quote } from '../../common/input-error';
import { listed } from '../../common/words';
import { COMPARISONS, FUNCTIONS, isOneOf, OPERATORS, VARIABLES } from './language';

export interface Token {
  text: string;
  typed: string;
  /** Where it starts in the formula, counted from 0. */
  at: number;
}

/** A fault at one place in a formula. Its message continues a sentence that starts with the formula's name. */
export class FormulaFault extends InputError {
  constructor({ typed, at }: Token, reason: string) {
    super(`has ${quote(typed)} at character ${at + 1}, ${reason}`);
  }
}

const ALLOWED = `a formula may use numbers, the variables ${listed(VARIABLES)}, the signs + - * / ${COMPARISONS.join(' ')}, brackets, ${listed(FUNCTIONS)}`;

const OTHER_SPELLINGS: Record<string, string> = {
  '-': '−–—‐‑‒',
  '*': '×·⋅∗∙',
  '/': '÷∕⁄',
  '(': '[',
  ')': ']',
  '<=': '≤⩽',
  '>=': '≥⩾',
  '==': '=',
  '!=': '≠',
};

/** People may copy the "h =" in front of a formula along with it. */
const NAMING = /^\s*h\s*=(?!=)/;
const TOKEN = /(?:\d+\.?\d*|\.\d+)(?:e[-+]?\d+)?|\p{L}+|[<>=!]=|[^\s\p{Cf}]/gu;

/** An East Asian keyboard types full-width forms of the ASCII characters. Every character keeps its place. */
const inPlainCase = (text: string): string =>
  text.replace(/[A-Z\uff01-\uff5e]/g, (character) => character.normalize('NFKC').toLowerCase());

export const withoutNaming = (text: string): string =>
  text.slice(NAMING.exec(inPlainCase(text))?.[0].length ?? 0);

const isNumber = (text: string): boolean => /^\.?\d/.test(text);
const endsValue = (text: string): boolean => isNumber(text) || isOneOf([...VARIABLES, ')'], text);

function readToken(formula: string, { 0: found, index: at }: RegExpExecArray): Token {
  const respelt = Object.keys(OTHER_SPELLINGS).find((sign) => OTHER_SPELLINGS[sign].includes(found));
  const token = { text: respelt ?? found, typed: formula.slice(at, at + found.length), at };
  if (isNumber(found) || isOneOf([...VARIABLES, ...FUNCTIONS, ...OPERATORS, '(', ')', ','], token.text))
    return token;
  throw new FormulaFault(
    token,
    `which is ${/^\p{L}/u.test(found) ? 'an unknown name' : 'not allowed'}; ${ALLOWED}`,
  );
}

/** A product that is written without a sign, such as "5x" or "2(3 - n)", gets a "*" of its own. */
export function tokenize(formula: string): Token[] {
  const plain = inPlainCase(formula).replace(NAMING, (naming) => ' '.repeat(naming.length));
  const tokens = Array.from(plain.matchAll(TOKEN), (match) => readToken(formula, match));
  return tokens.flatMap((token, index) => {
    if (isOneOf(FUNCTIONS, token.text) && tokens[index + 1]?.text !== '(')
      throw new FormulaFault(token, 'which needs brackets after it, as in max(0, 3 - n) or abs(d - 2)');
    if (index === 0 || !endsValue(tokens[index - 1].text)) return [token];
    // "x2" may be meant as a square, and "1 2" as twelve, so neither is taken for a product.
    if (isNumber(token.text))
      throw new FormulaFault(token, 'with no sign before it; put one of + - * / there');
    return isOneOf([...VARIABLES, ...FUNCTIONS, '('], token.text)
      ? [{ ...token, text: '*' }, token]
      : [token];
  });
}
