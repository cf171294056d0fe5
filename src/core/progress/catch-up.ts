import type { Progress } from '../formats/formats';
import type { MatchRecord } from '../match/record';
import { ticksToMs } from '../rules/timing';
import { type Dated, logDaily } from './daily';
import { logRound } from './history';

/** What a saved match would have added to the logs, had they been kept when it was played. */
export function logsOf(record: MatchRecord, begun: Dated): Pick<Progress, 'rounds' | 'dailies'> {
  let { at } = begun;
  const rounds = record.rounds.map(({ ticks }, index) => {
    at += Math.round(ticksToMs(ticks));
    return logRound(record, index, at);
  });
  const daily = logDaily(record, begun);
  return { rounds: rounds.filter((round) => typeof round !== 'string'), dailies: daily ? [daily] : [] };
}
