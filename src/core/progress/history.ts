// The log of rounds from which a player's even delay is estimated.
import type { Flow, FlowListener } from '../match/flow';
import { type MatchRecord, playersAt } from '../match/record';
import { rateRound, roundId } from '../rating/rated-round';
import { SEATS } from '../rules/events';
import type { LoggedRound } from './logs';
import type { ProgressStore } from './store';

/**
 * The log entry for a round of the only person in a match, or a message that says why the round does not count. `at` is
 * when its play ended.
 */
function logRound(record: MatchRecord, roundIndex: number, at: number): LoggedRound | string {
  const [seat, another] = SEATS.filter((each) => playersAt(record)[each].kind === 'human');
  if (seat === undefined || another !== undefined) return 'Not played by one person against a bot';
  const rated = rateRound(record, roundIndex, seat);
  return typeof rated === 'string' ? rated : { id: roundId(record, roundIndex, seat), at, ...rated };
}

/** A listener that logs each round. After a round, `tell` is called with why it does not count, or null if it does. */
export function loggingRounds(
  { match }: Flow,
  store: ProgressStore,
  now: () => number,
  tell: (whyUnrated: string | null) => void,
): FlowListener {
  const log = (): string | null => {
    const logged = logRound(match.record(), match.roundNumber - 1, now());
    if (typeof logged === 'string') return logged;
    store.log({ rounds: [logged] });
    return null;
  };
  // Every way of quitting a round pauses it first, so logging on a pause catches those rounds too. They matter, because
  // someone who quits, bored or swamped, most needs another opponent.
  return { paused: log, roundEnded: () => tell(log()) };
}
