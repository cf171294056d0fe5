import { verdictOn } from '../../../core/match/verdict';
import { isDailySeed } from '../../../core/progress/daily';
import { logBook } from '../../platform/storage/logs';
import type { OpenMatch } from './modes';

/** Says whether a match on a daily seed counts as the daily match. It is empty for a match on any other seed. */
export function describeDailyStatus({ session, daily }: OpenMatch): string {
  if (!isDailySeed(session.match.settings.seed)) return '';
  if (daily === null) return 'This is not today’s daily match, so it does not count as that.';
  if (logBook().dailies.some(({ date, at }) => date === daily.date && at !== daily.at))
    return 'Daily match. Your first result today stands.';
  // A change of pace shows in the state. Reading that here renders the caller again when it happens.
  void session.state.value;
  const record = session.match.record();
  // The hints are noted in the record only with the next frame of play.
  const { noRecord } = verdictOn(
    session.hints?.on.value ? { ...record, aids: [...new Set([...record.aids, 'hints' as const])] } : record,
  );
  return noRecord === null
    ? 'Daily match. It counts only at this pace, and with no hints.'
    : `${noRecord}, so this try does not count as the daily match. Play this seed again for one that does.`;
}
