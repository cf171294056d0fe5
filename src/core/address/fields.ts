// Reads the fields of a URL's query or fragment, allowing for what chat apps, mail programs and trackers do to a URL.
import { distance } from 'fastest-levenshtein';
import { InputError, quote } from '../common/input-error';

const ESCAPED_AMPERSAND = /&(?:amp(?:;|%3b))+/gi;
/** Text that gets stuck to the end of a URL: a tracker's own query, or the punctuation of a sentence. */
const STUCK_ON = /\?\w+=.*|[\p{Term}\p{Pe}\p{Pf}>"'*…]{1,8}$/u;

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
  for (const [name, text] of new URLSearchParams(query.replace(ESCAPED_AMPERSAND, '&'))) {
    if (names.includes(name)) {
      const value = name === exact ? text : text.replace(STUCK_ON, '');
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
 * Writes the fields as a query. It leaves "@", ",", ":" and "=" unescaped, as a query allows, so bots stay readable.
 */
export const formatFields = (fields: URLSearchParams): string =>
  fields.toString().replace(/%(?:40|2C|3A|3D)/g, decodeURIComponent);
