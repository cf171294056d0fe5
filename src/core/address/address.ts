// Converts between a match's settings and the query parameters of the page's URL.

import { parseDepth } from '../ai/tuning';
import { InputError, quote } from '../common/input-error';
import { parseChoice, parseNumber, parseWhole } from '../common/parse';
import {
  bot,
  createSettings,
  formatPlayer,
  HUMAN,
  type MatchSettings,
  type Player,
  parsePlayer,
  parseRows,
  parseRuleset,
  parseSeed,
  parseSpecials,
  SPEED,
  WINS,
} from '../match/settings';
import { SEATS } from '../rules/events';
import { formatFields, readFields } from './fields';

const PARAMETERS = ['seed', 'p1', 'p2', 'depth', 'rows', 'wins', 'speed', 'mode', 'specials', 'ruleset'];
const MODES = ['versus', 'timed', 'endless'] as const;
/** The opponent of an address that names none. Old links rely on it, so it never changes. */
const DEFAULT_OPPONENT = bot('paper@900,2500');

export interface MatchQuery {
  settings: MatchSettings;
  speed: number;
  /** The second seat is for a friend online. */
  online: boolean;
}

const tidied = (text: string): string => text.trim().toLowerCase();
const isFriend = (text = ''): boolean => tidied(text) === 'friend';

function checkFriend(given: ReadonlyMap<string, string>, online: boolean): void {
  if (isFriend(given.get('p1')))
    throw new InputError('p1 is "friend"; whoever invites has the first seat, so write p2=friend');
  for (const [name, only] of online ? Object.entries({ p1: 'human', mode: 'versus' }) : []) {
    const text = given.get(name) ?? only;
    if (tidied(text) !== only)
      throw new InputError(`${name} is ${quote(text)}; with p2=friend it must be ${only}`);
  }
}

/**
 * Reads a match from a URL's query. Returns null if the query has none of the game's parameters. `freshSeed` is used if
 * it gives no seed, and a seat may name one of `outsideBots` as well as a built-in bot.
 */
export function parseAddress(
  query: string,
  freshSeed: string,
  outsideBots: readonly string[] = [],
): MatchQuery | null {
  const given = readFields(query, PARAMETERS, 'seed');
  if (given.size === 0) return null;
  const read = <Value>(
    name: string,
    parse: (label: string, text: string) => Value,
    fallback: Value,
  ): Value => {
    const text = given.get(name);
    return text === undefined ? fallback : parse(name, text);
  };
  const base = createSettings(freshSeed, [HUMAN, DEFAULT_OPPONENT]);
  const ruleset = read('ruleset', parseRuleset, 'classic');
  const specials = read('specials', parseSpecials, []);
  const online = isFriend(given.get('p2'));
  checkFriend(given, online);
  const parseSeat = (label: string, text: string): Player =>
    isFriend(text) ? HUMAN : parsePlayer(label, text, ruleset, outsideBots);
  return {
    online,
    speed: read('speed', (label, text) => parseNumber(label, text, SPEED), 1),
    settings: {
      ...base,
      ruleset,
      seed: read('seed', parseSeed, base.seed),
      players: [read('p1', parseSeat, base.players[0]), read('p2', parseSeat, base.players[1])],
      depth: read('depth', parseDepth, base.depth),
      rows: read('rows', parseRows, base.rows),
      wins: read('wins', (label, text) => parseWhole(label, text, WINS), base.wins),
      goal: { kind: read('mode', (label, text) => parseChoice(label, text, MODES), 'versus') },
      specials: [specials, specials],
    },
  };
}

export function formatAddress(settings: MatchSettings): string {
  const { seed, ruleset, players, depth, rows, wins, goal, specials } = settings;
  const query = new URLSearchParams({ seed });
  for (const seat of SEATS) query.set(`p${seat + 1}`, formatPlayer(players[seat]));
  for (const [name, value] of Object.entries({ depth, rows, wins })) query.set(name, String(value));
  if (goal.kind !== 'versus') query.set('mode', goal.kind);
  if (specials[0].length > 0) query.set('specials', specials[0].join(','));
  if (ruleset !== 'classic') query.set('ruleset', ruleset);
  return `?${formatFields(query)}`;
}
