import type { BestMoment } from '../../../core/match/best-moment';
import { decidingRound, type MatchRecord } from '../../../core/match/record';
import type { Moment } from '../../../core/replay/moment';
import { timeLimit } from '../../../core/rules/goal';

export interface ClipChoice {
  title: string;
  moment: Moment;
}

/** The moments of a match that make a good clip: its best attack, and the end of the round that decided it. */
export function clipChoicesOf(record: MatchRecord, best: BestMoment | null): ClipChoice[] {
  const roundIndex = decidingRound(record);
  const { ticks, over } = record.rounds[roundIndex];
  const { goal } = record.settings;
  const isKnockOut = goal.kind === 'versus' && over && ticks < timeLimit(goal);
  const end = { title: isKnockOut ? 'Knock-out' : 'The end', moment: { roundIndex, tick: ticks } };
  return best === null
    ? [end]
    : [{ title: best.links > 1 ? 'Best chain' : 'Best attack', moment: best }, end];
}
