// The rounds that a player's even delay rests on.
import type { Progress } from '../formats/formats';
import type { Flow, FlowListener } from '../match/flow';
import { type MatchRecord, playersAt } from '../match/record';
import { rateRound } from '../rating/rated-round';
import { SEATS } from '../rules/events';
import type { ProgressStore } from './store';

export type LoggedRound = Progress['rounds'][number];

/** Oldest first. Of two with the same key the older stays, so it makes no difference which list had which. */
export function mergeLogs<Entry extends { at: number }>(
  ours: readonly Entry[],
  theirs: readonly Entry[],
  keyOf: (entry: Entry) => string,
): Entry[] {
  const seen = new Set<string>();
  return [...ours, ...theirs]
    .sort((a, b) => a.at - b.at || Number(keyOf(a) > keyOf(b)) - Number(keyOf(a) < keyOf(b)))
    .filter((entry) => !seen.has(keyOf(entry)) && seen.add(keyOf(entry)));
}

export const mergeRounds = (ours: readonly LoggedRound[], theirs: readonly LoggedRound[]): LoggedRound[] =>
  mergeLogs(ours, theirs, ({ hash }) => hash);

/** A round of the one person in a match, or why it does not count. `at` is when it ended. */
export function logRound(record: MatchRecord, roundIndex: number, at: number): LoggedRound | string {
  const humans = SEATS.filter((seat) => playersAt(record)[seat].kind === 'human');
  if (humans.length !== 1) return 'Not played by one person against a bot';
  const rated = rateRound(record, roundIndex, humans[0]);
  return typeof rated === 'string' ? rated : { hash: record.rounds[roundIndex].hash, at, ...rated };
}

/** `tell` hears after each round why it does not count, or null. */
export const loggingRounds = (
  { match }: Flow,
  store: ProgressStore,
  now: () => number,
  tell: (whyUnrated: string | null) => void,
): FlowListener => ({
  roundEnded() {
    const logged = logRound(match.record(), match.roundNumber - 1, now());
    if (typeof logged !== 'string') store.update(({ rounds }) => ({ rounds: mergeRounds(rounds, [logged]) }));
    tell(typeof logged === 'string' ? logged : null);
  },
});
