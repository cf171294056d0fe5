// Tells the player, while they can still act on it, whether their match counts.
import { verdictOn } from '../../../core/match/verdict';
import { isDailySeed } from '../../../core/progress/daily';
import { logBook } from '../../platform/storage/logs';
import type { MatchSession } from './match-session';
import type { OpenMatch } from './modes';

/** Why the match as it stands would set no record, or null if it would. */
function whyNoRecord({ state, match, hints }: MatchSession): string | null {
  const record = match.record();
  // The hints are noted in the record only with the next frame of play.
  const aids = hints?.on.value ? [...new Set([...record.aids, 'hints' as const])] : record.aids;
  // Reading the state also renders the caller again when the pace changes.
  return verdictOn({ ...record, aids }, state.value.adapting).noRecord;
}

/** Says whether a person's match against a bot counts towards their rank and results. It is empty for any other match. */
export function describeCounting({ session }: OpenMatch): string {
  if (session.humans.length !== 1 || session.tunable.length !== 1) return '';
  const noRecord = whyNoRecord(session);
  return noRecord === null
    ? 'With hints or a change of pace, a win earns no rank and sets no record.'
    : `${noRecord}, so this match sets no record.`;
}

/** Says whether a match on a daily seed counts as the daily match. It is empty for a match on any other seed. */
export function describeDailyStatus({ session, daily }: OpenMatch): string {
  if (!isDailySeed(session.match.settings.seed)) return '';
  if (daily === null) return 'This is not today’s daily match, so it does not count as that.';
  if (logBook().dailies.some(({ date, at }) => date === daily.date && at !== daily.at))
    return 'Daily match. Your first result today stands.';
  const noRecord = whyNoRecord(session);
  return noRecord === null
    ? 'Daily match. It counts only at this pace, and with no hints.'
    : `${noRecord}, so this try does not count as the daily match. Play this seed again for one that does.`;
}
