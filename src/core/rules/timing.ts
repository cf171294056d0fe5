export const TICKS_PER_SECOND = 60;
/** The time from the making of a run to its removal. */
export const CLEAR_TICKS = 15;
/** How long a sent marble waits in the incoming queue. */
export const INCOMING_TICKS = 60;
export const LANDING_GAP_TICKS = 6;
export const ROUND_LIMIT_TICKS = 36_000;
/** The length of timed practice and of a bonus round. */
export const SPRINT_TICKS = 120 * TICKS_PER_SECOND;

export const FIRST_DRIP_TICK = 240;
const DRIP_STAGE_TICKS = 1200;
/** max(6, round(240 x 0.8^stage)), as a table because Math.pow differs between engines. */
const DRIP_GAPS = [240, 192, 154, 123, 98, 79, 63, 50, 40, 32, 26, 21, 16, 13, 11, 8, 7, 6];

/** The gap from a drip at this tick to the next. */
export const dripGap = (tick: number): number =>
  DRIP_GAPS[Math.min(Math.floor(tick / DRIP_STAGE_TICKS), DRIP_GAPS.length - 1)];

export const msToTicks = (ms: number): number => Math.round((ms * TICKS_PER_SECOND) / 1000);
export const ticksToMs = (ticks: number): number => (ticks * 1000) / TICKS_PER_SECOND;
