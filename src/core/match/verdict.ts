import { DEFAULT_DEPTH } from '../ai/plan';
import type { Seat } from '../rules/events';
import { describeAids } from './names';
import { hasUnplannedChange } from './planned-opponents';
import { type MatchRecord, winnerOf } from './record';
import { lowestDepth } from './settings';

export interface Verdict {
  winner: Seat | null;
  /** Why the match does not count towards the player's records, or null if it counts. */
  noRecord: string | null;
}

function whyNoRecord(record: MatchRecord, adapted: boolean): string | null {
  const { settings, aids, opponents = [] } = record;
  const { goal, ruleset, rows, specials } = settings;
  if (aids.length > 0) return describeAids(aids);
  if (!adapted && hasUnplannedChange(record, opponents)) return 'The bot’s pace changed on the way';
  if (goal.kind === 'versus')
    return lowestDepth(settings) < DEFAULT_DEPTH ? 'The depth cap was lowered' : null;
  if (ruleset !== 'classic') return 'This was not played under the Classic rules';
  return goal.kind !== 'quota' && (rows !== 7 || specials[0].length > 0)
    ? 'This was not the standard board'
    : null;
}

/** Set `adapted` if the game itself changed the bot's pace to suit the player. Such changes do not stop it counting. */
export const verdictOn = (record: MatchRecord, adapted = false): Verdict => ({
  winner: winnerOf(record),
  noRecord: whyNoRecord(record, adapted),
});
