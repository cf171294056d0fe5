// A formula as a field of a URL's fragment.
import { formatFields, readFields } from '../address/fields';
import type { Formula } from '../ai/heuristic/language';
import { formulaFrom } from '../ai/heuristic/parse';

export const formatFormulaFragment = (text: string): string =>
  formatFields(new URLSearchParams({ heuristic: text }));

/** Throws an InputError that names the fault. */
export const parseFormulaFragment = (fragment: string): Formula =>
  formulaFrom(readFields(fragment, ['heuristic'], '').get('heuristic') ?? '');
