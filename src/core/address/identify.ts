// Works out what kind of thing some text is. The text may be the page's URL, a pasted URL, a command's argument or a
// file's contents. This only tells the kinds apart: each kind has its own parser, which reports any fault in it.
import { URL_MARKER, undoWrapping } from '../replay/url';

export type Identified =
  | { kind: 'export' | 'replay-file' }
  /** The query may ask for a race or a moment. It is empty if there is none. */
  | { kind: 'replay-url'; query: string }
  /** Replays that this browser has saved. */
  | { kind: 'saved'; query: string; fragment: string }
  /** A board on the lab's bench, a formula, an experiment, or a room online. The fragment is without its "#". */
  | { kind: 'position' | 'formula' | 'experiment' | 'room'; fragment: string }
  /** Any other query. It starts a match if it has one of the game's parameters. */
  | { kind: 'query'; query: string }
  | { kind: 'unknown' };

const EXPORT = /"format"\s*:\s*"lose-your-marble-backup/;

/** A replay's URL can be very long, so only this many characters at its start are searched for the marker. */
const MARKER_WITHIN = 4000;
const LONGEST_MESSAGE = 8000;

/**
 * Finds the query and fragment of a URL inside a message. They end at a space, unless the space comes before the last
 * field, or is inside a seed or a board.
 */
const FIELDS_IN_MESSAGE = /[?#](?=\w+=)(?:.*[&#;](?=\w+=))?(?:(?:seed|lab)=.*|\S*)/;
/** A query or fragment with nothing round it, which is how the browser gives those of the page's own URL. */
const FIELDS_ALONE = /^[?#]\S*$/;

const QUERY_BEFORE_REPLAY = /\?\w+=[^/]*$/;

const FRAGMENTS = {
  position: /^lab=/,
  formula: /^heuristic=/,
  experiment: /^experiment=/,
  room: /^(invite|watch)(=|%3d)/i,
};

function fieldsIn(text: string): string {
  if (FIELDS_ALONE.test(text)) return text;
  return FIELDS_IN_MESSAGE.exec(text.slice(0, LONGEST_MESSAGE))?.[0].trim() ?? '';
}

export function identify(text: string): Identified {
  if (EXPORT.test(text)) return { kind: 'export' };
  if (text.trimStart().startsWith('{')) return { kind: 'replay-file' };
  const [beforeReplay, replay] = undoWrapping(text.slice(0, MARKER_WITHIN)).split(URL_MARKER);
  if (replay !== undefined)
    return { kind: 'replay-url', query: QUERY_BEFORE_REPLAY.exec(beforeReplay)?.[0] ?? '' };
  const [query, fragment = ''] = fieldsIn(text).split('#');
  if (fragment.startsWith('saved=')) return { kind: 'saved', query, fragment };
  // This is a replay's URL that was cut before its fragment.
  if (/^\?(race|round)=[^&]*(&t=[^&]*)?$/.test(query)) return { kind: 'replay-url', query };
  for (const kind of ['position', 'formula', 'experiment', 'room'] as const)
    if (FRAGMENTS[kind].test(fragment)) return { kind, fragment };
  return query === '' ? { kind: 'unknown' } : { kind: 'query', query };
}
