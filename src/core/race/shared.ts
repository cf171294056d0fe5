import { formatReplayQuery, type ReplayQuery } from '../address/replay-query';
import { type MatchRecord, withName } from '../match/record';
import { formatFragment } from '../replay/url';
import { soleHumanOf } from './attempt';

/** The replay with the sender's name on its only person. Without a name, or with two people, it stays as it is. */
export function signed(record: MatchRecord, name = ''): MatchRecord {
  const seat = soleHumanOf(record);
  return seat === null || name === '' ? record : withName(record, seat, name);
}

/** What follows the page's address in a link to a race, a moment or a whole replay. */
export const formatShared = (record: MatchRecord, query: ReplayQuery, name?: string): string =>
  formatReplayQuery(query) + formatFragment(signed(record, name));
