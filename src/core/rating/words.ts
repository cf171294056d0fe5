// The even delay in plain words.

import { LEVELS } from '../ai/roster';
import { describeTuning } from '../ai/tuning';
import { type Bot, bot, formatPlayer, playerTitle } from '../match/settings';
import { evenDelayOf, roundDelay, type Skill } from './scale';

export const EVEN_DELAY_MEANS =
  'Paper A* at this step delay wins half its rounds against you. Lower is stronger.';

/** The ladder's levels with their even delays, weakest first. */
export const RUNGS = LEVELS.map(({ name }) => ({ level: bot(name), evenMs: evenDelayOf(bot(name)) }));

export function placeOnLadder({ evenMs }: Skill): string {
  const above = RUNGS.findIndex((rung) => rung.evenMs < evenMs);
  const title = (index: number): string => playerTitle(RUNGS[index].level);
  if (above < 0) return `above ${title(RUNGS.length - 1)}`;
  return above === 0 ? `below ${title(0)}` : `between ${title(above - 1)} and ${title(above)}`;
}

export function describeMove(before: Skill | null, after: Skill): string {
  if (before === null) return 'Your first rating';
  const [from, to] = [roundDelay(before.evenMs), roundDelay(after.evenMs)];
  return from === to ? 'Unchanged' : `${to < from ? 'Stronger' : 'Weaker'}: it was ${from} ms`;
}

/** Formats a chance as a percentage. No result is ever certain, so it never rounds to 0% or 100%. */
export function describeChance(chance: number): string {
  const percent = Math.round(100 * chance);
  return percent < 1 ? '<1%' : percent > 99 ? '>99%' : `${percent}%`;
}

export function describePace(opponent: Bot): string {
  const pause = opponent.pauseMs > 0 ? [`with a ${opponent.pauseMs / 1000} s pause`] : [];
  return [
    `${playerTitle(opponent)} at ${opponent.stepMs} ms a key`,
    ...pause,
    ...describeTuning(opponent),
  ].join(', ');
}

export function describeAdaptation(now: Bot, next: Bot): string {
  if (formatPlayer(now) === formatPlayer(next))
    return `Next round, the same opponent: ${describePace(next)}.`;
  const harder = evenDelayOf(next) < evenDelayOf(now);
  const pause = now.pauseMs > 0 && next.pauseMs === 0 ? ', with no pause' : '';
  return `To keep it even, the next round is ${harder ? 'harder' : 'easier'}: ${describePace(next)}${pause}.`;
}
