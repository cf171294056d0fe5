// Checks a formula's brackets, and what stands directly inside each pair. The parser reads JavaScript, which allows
// "0,5" and "1 < x < 3" and gives them meanings that nobody intends in a formula.
import { COMPARISONS, FUNCTIONS, isOneOf } from './language';
import { FormulaFault, type Token } from './tokens';

/** What has been seen so far inside one pair of brackets, or outside all of them. */
interface Group {
  opening?: Token;
  /** The function that the brackets belong to. */
  call?: Token;
  values: number;
  compares: boolean;
}

function close({ opening, call, values }: Group, closing: Token): void {
  if (opening === undefined) throw new FormulaFault(closing, 'which closes no bracket');
  if (call?.text === 'abs' && values > 1)
    throw new FormulaFault(call, 'which takes one value, as in abs(d - 2)');
  if (call !== undefined && call.text !== 'abs' && values < 2)
    throw new FormulaFault(call, `which takes two or more values, as in ${call.text}(0, 3 - n)`);
}

export function checkBrackets(tokens: readonly Token[]): void {
  const groups: Group[] = [{ values: 1, compares: false }];
  for (const [index, token] of tokens.entries()) {
    const group = groups[groups.length - 1];
    const before = tokens[index - 1];
    if (isOneOf([')', ','], token.text) && isOneOf(['(', ','], before?.text))
      throw new FormulaFault(token, 'where a value belongs');
    if (token.text === '(') {
      const call = isOneOf(FUNCTIONS, before?.text) ? before : undefined;
      groups.push({ opening: token, call, values: 1, compares: false });
    } else if (token.text === ')') {
      close(group, token);
      groups.pop();
    } else if (token.text === ',') {
      if (group.call === undefined)
        throw new FormulaFault(
          token,
          'outside min and max; a fraction has a point, as in 0.5, and a list of formulas has semicolons',
        );
      group.values++;
      group.compares = false;
    } else if (isOneOf(COMPARISONS, token.text)) {
      if (group.compares)
        throw new FormulaFault(token, 'after another comparison; put each in brackets, as in (1 < x)(x < 3)');
      group.compares = true;
    }
  }
  const { opening } = groups[groups.length - 1];
  if (opening !== undefined) throw new FormulaFault(opening, 'which is never closed');
}
