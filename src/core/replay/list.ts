// Searches and filters the list of saved replays, and groups it by seed.
import { groupBy } from '../common/groups';
import { seatNames } from '../match/names';
import { playerTitle, tidySeed } from '../match/settings';
import { type Attempt, bestOf } from '../race/attempt';
import { isOwnAttempt, type Summary } from './entry';

export const RESULT_FILTERS = ['won', 'lost', 'drawn', 'unfinished'] as const;

export interface Filter {
  /** Words that must all be found in the replay's name, its seed or its players' names. */
  search: string;
  /** One of the names that `opponentsIn` gives, or null for any. */
  opponent: string | null;
  result: (typeof RESULT_FILTERS)[number] | null;
  starred: boolean;
}

export const NO_FILTER: Filter = { search: '', opponent: null, result: null, starred: false };

export const SOLO_TITLES = new Map([
  ['timed', 'Timed practice'],
  ['endless', 'Endless practice'],
  ['quota', 'Bonus round'],
]);

/** The names that a replay is listed under in the filter for opponents. */
function opponentNames({ goal, players }: Summary): string[] {
  if (goal !== 'versus') return ['Nobody (practice)'];
  const bots = players.filter(({ kind }) => kind === 'bot');
  return bots.length === 0 ? ['A person'] : bots.map(playerTitle);
}

export const opponentsIn = (all: readonly Summary[]): string[] =>
  [...new Set(all.flatMap(opponentNames))].sort((a, b) => a.localeCompare(b));

/** A search ignores case and accents. */
const folded = (text: string): string =>
  tidySeed(text).normalize('NFKD').replace(/\p{M}/gu, '').toLowerCase();

/** Folding is most of a search's work, so each replay's text is folded once and kept. */
const searchTexts = new WeakMap<Summary, string>();

function searchTextOf(summary: Summary): string {
  const { name, seed, goal, players } = summary;
  const text =
    searchTexts.get(summary) ??
    folded([name, seed, SOLO_TITLES.get(goal) ?? seatNames(players, '')].flat().join(' '));
  searchTexts.set(summary, text);
  return text;
}

/** Only a match with one person in it was won or lost by "the player". */
const resultOf = ({ decided, attempt }: Summary): Attempt['result'] | undefined =>
  decided ? attempt?.result : 'unfinished';

export function filterReplays(
  all: readonly Summary[],
  { search, opponent, result, starred }: Filter,
): Summary[] {
  const words = folded(search).split(' ').filter(Boolean);
  return all.filter(
    (summary) =>
      (!starred || summary.starred) &&
      (result === null || resultOf(summary) === result) &&
      (opponent === null || opponentNames(summary).includes(opponent)) &&
      words.every((word) => searchTextOf(summary).includes(word)),
  );
}

/** One list for each seed. The lists, and the replays in each, keep the order of `all`. */
export const groupBySeed = (all: readonly Summary[]): Summary[][] => [
  ...groupBy(all, ({ seed }) => seed).values(),
];

/** The player's best attempt on each course that they have played more than once. */
export function bestAttemptsIn(all: readonly Summary[]): Set<Summary> {
  const courses = groupBy(all.filter(isOwnAttempt), ({ attempt }) => attempt.course);
  return new Set(
    [...courses.values()].flatMap((attempts) => (attempts.length > 1 && bestOf(attempts)) || []),
  );
}
