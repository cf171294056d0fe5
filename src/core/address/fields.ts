// Reads the fields of a URL's query or fragment, allowing for what chat apps, mail programs and trackers do to a URL.
import { distance } from 'fastest-levenshtein';
import { InputError, quote } from '../common/input-error';

const ESCAPED_AMPERSAND = /&(?:amp(?:;|%3b))+/gi;
/** Text that gets stuck to the end of a URL: a tracker's own query, or the punctuation of a sentence. */
const STUCK_ON = /\?\w+=.*|[\p{Term}\p{Pe}\p{Pf}>"'*…]{1,8}$/u;

/** A formula, in a field that is not yet decoded: the heuristic, a list of them, or the `h` of a bot. */
const FORMULA = /^(?:heuristic|(?:by-)?values)=(?=.*(?<!%.?)[a-z(]).*|(?::|%3A)(?:%20)*h(?:%20)*(?:=|%3D).*/i;

/** Signs that a program has encoded a formula as a form does, with a "+" for each space. */
const FORM_ENCODED = /%2B|\+[-*]\+/i;
/** A "+" between the end of one value and the start of the next. %28 and %29 are brackets. */
const PLUS = /(?<=[\w.)\]])(?<!%(?!29)..|min|max|abs)\+(?=[\w.([]|%28)/gi;

/** In a query, "+" stands for a space. But a person who types the formula "d+2" into an address means a plus. */
const keepPluses = (field: string): string =>
  field.replace(FORMULA, (formula) => {
    if (/ |%20/.test(formula)) return formula.replaceAll('+', '%2B');
    return FORM_ENCODED.test(formula) ? formula : formula.replace(PLUS, '%2B');
  });

/** Removes what is stuck to the end of a value, but keeps a bracket that closes one of its own, as in "max(0,3-n)". */
function unstick(text: string): string {
  let end = text.replace(STUCK_ON, '').length;
  const count = (brackets: RegExp): number => text.slice(0, end).match(brackets)?.length ?? 0;
  const unclosed = count(/[([]/g) - count(/[)\]]/g);
  end += Math.min(Math.max(0, unclosed), text.slice(end).search(/[^)\]]|$/));
  return text.slice(0, end);
}

const sorted = (name: string): string => Array.from(name).sort().join('');

/**
 * Whether a name looks like a typo for ours: it differs only in case, in the order of its letters, or by one letter.
 */
function resembles(name: string, ours: string): boolean {
  const typed = name.trim().toLowerCase();
  // Our short names get a stricter test, because other sites' parameters, such as "p" and "pp", are one letter away.
  if (ours.length <= 3) return typed.replace(/\d/, '1') === ours.replace(/\d/, '1');
  return typed[0] === ours[0] && (distance(typed, ours) <= 1 || sorted(typed) === sorted(ours));
}

/**
 * Reads the fields that are listed in `names`. A likely typo for one of them is refused, and any other field is
 * ignored. Stuck-on text is removed from every value but that of the field named by `exact`.
 */
export function readFields(query: string, names: readonly string[], exact: string): Map<string, string> {
  const fields = new Map<string, string>();
  const parts = query.replace(ESCAPED_AMPERSAND, '&').replace(/^\?/, '').split('&');
  const mended = parts.map((part) => (part.startsWith(`${exact}=`) ? part : keepPluses(part)));
  for (const [name, text] of new URLSearchParams(mended.join('&'))) {
    if (names.includes(name)) {
      const value = name === exact ? text : unstick(text);
      if ((fields.get(name) ?? value) !== value)
        throw new InputError(`The address gives ${name} twice; keep one`);
      fields.set(name, value);
    } else if (names.some((ours) => resembles(name, ours))) {
      throw new InputError(`The address has ${quote(name)}; its parameters are ${names.join(', ')}`);
    }
  }
  return fields;
}

/**
 * Writes the fields as a query. It leaves "@", ",", ":" and "=" unescaped, as a query allows, so bots stay readable. A
 * space in a formula is written "%20", which cannot be taken for a plus.
 */
export const formatFields = (fields: URLSearchParams): string =>
  fields
    .toString()
    .split('&')
    .map((field) => field.replace(FORMULA, (formula) => formula.replaceAll('+', '%20')))
    .join('&')
    .replace(/%(?:40|2C|3A|3D)/g, decodeURIComponent);
