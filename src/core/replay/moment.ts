import { clamp } from '../common/range';
import type { MatchRecord } from '../match/record';
import { TICKS_PER_SECOND } from '../rules/timing';

/** A tick in a replay. */
export interface Moment {
  /** Counted from 0. */
  roundIndex: number;
  tick: number;
}

/** An attack is shown from this long before it, so that the keys which led to it show. */
const LEAD_IN_TICKS = 3 * TICKS_PER_SECOND;

export const leadInTo = ({ roundIndex, tick }: Moment): Moment => ({
  roundIndex,
  tick: Math.max(0, tick - LEAD_IN_TICKS),
});

/** The moment itself or, if it is past the end of its round or of the replay, that end. */
export function withinReplay({ rounds }: MatchRecord, moment: Moment): Moment {
  const roundIndex = Math.min(moment.roundIndex, rounds.length - 1);
  const { ticks } = rounds[roundIndex];
  return { roundIndex, tick: roundIndex < moment.roundIndex ? ticks : Math.min(moment.tick, ticks) };
}

const CLIP_TICKS = 10 * TICKS_PER_SECOND;
/** A clip runs on for this long after its moment, so that a chain plays out or the marbles spill. */
const AFTERMATH_TICKS = 3 * TICKS_PER_SECOND;

/** A stretch of one round. It may run past the round's last tick, while the effects of its end are shown. */
export interface Clip {
  roundIndex: number;
  fromTick: number;
  toTick: number;
}

/** The ten seconds round a moment. A shorter round is shown whole. */
export function clipAround({ rounds }: MatchRecord, { roundIndex, tick }: Moment): Clip {
  const { ticks, over } = rounds[roundIndex];
  const end = Math.max(1, ticks + (over ? AFTERMATH_TICKS : 0));
  const toTick = clamp(tick + AFTERMATH_TICKS, { min: Math.min(CLIP_TICKS, end), max: end });
  return { roundIndex, fromTick: Math.max(0, toTick - CLIP_TICKS), toTick };
}
