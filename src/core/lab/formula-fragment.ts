// A formula as a field of a URL's fragment.
import { formatFields, readFields } from '../address/fields';
import type { Formula } from '../ai/heuristic/language';
import { parseFormula } from '../ai/heuristic/parse';

export const formatFormulaFragment = (text: string): string =>
  formatFields(new URLSearchParams({ heuristic: text }));

/** Throws an InputError that names the fault. */
export const parseFormulaFragment = (fragment: string): Formula =>
  parseFormula('The formula', readFields(fragment, ['heuristic'], '').get('heuristic') ?? '');
