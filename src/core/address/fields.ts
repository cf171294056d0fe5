// A link's fields, read after the chats, mail programs and trackers that it passed through.
import { distance } from 'fastest-levenshtein';
import { InputError, quote } from '../common/input-error';

const ESCAPED_AMPERSAND = /&(?:amp(?:;|%3b))+/gi;
/** What gets stuck to a link's end: a tracker's own query, or the punctuation of a sentence. */
const STUCK_ON = /\?\w+=.*|[\p{Term}\p{Pe}\p{Pf}>"'*…]{1,8}$/u;

const sorted = (name: string): string => Array.from(name).sort().join('');

/** Whether a name is ours but for its case, its letters' order or one letter. */
function resembles(name: string, ours: string): boolean {
  const typed = name.trim().toLowerCase();
  // Other sites' short names, such as "p" and "pp", are all one letter from ours.
  if (ours.length <= 3) return typed.replace(/\d/, '1') === ours.replace(/\d/, '1');
  return typed[0] === ours[0] && (distance(typed, ours) <= 1 || sorted(typed) === sorted(ours));
}

/** The fields in `names`. A slip for one is refused, and any other is ignored. The value of `exact` is never tidied. */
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

/** Leaves the signs of a bot's text as they are typed, which a query allows. */
export const formatFields = (fields: URLSearchParams): string =>
  fields.toString().replace(/%(?:40|2C|3A|3D)/g, decodeURIComponent);
