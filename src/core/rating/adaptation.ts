// Tells the player how the even opponent changes, and why if that would surprise them.
import { samePace } from '../match/pace';
import type { Bot } from '../match/settings';
import type { Rating } from './estimator';
import { evenOpponent } from './opponent';
import { evenDelayOf } from './scale';

/** A round that was just played against a built-in bot. */
export interface LastRound {
  opponent: Bot;
  /** The player's points: 1 for a win, a half for a draw and 0 for a loss. */
  points: number;
  /** The player's rating before and after it, both under its rule set. Each is null if they had none. */
  before: Rating | null;
  after: Rating | null;
}

const ticksAClear = ({ form }: Rating): number => form.ticks / form.clears;

/** The rating mostly measures how the player played, so it can rise after a loss, and fall after a win. */
function whyHarderAfterLoss({ before, after }: LastRound): string {
  if (before === null || after === null) return 'your play looked stronger than that first opponent’s';
  if (after.evenMs >= before.evenMs) return 'you usually play better than that opponent';
  if (ticksAClear(after) < ticksAClear(before)) return 'you matched faster than before';
  return after.bursts > before.bursts
    ? 'your matches were bigger than before'
    : 'your recent play is stronger';
}

function whyEasierAfterWin({ before, after }: LastRound): string {
  if (before === null || after === null) return 'your play looked weaker than that first opponent’s';
  if (after.evenMs <= before.evenMs) return 'you usually play less well than that opponent';
  if (ticksAClear(after) > ticksAClear(before)) return 'you matched more slowly than before';
  return after.bursts < before.bursts
    ? 'your matches were smaller than before'
    : 'your recent play is weaker';
}

/** One sentence on how the even opponent that comes next differs from the last one. */
export function describeAdaptation(last: LastRound): string {
  const { opponent, points, after } = last;
  const next = evenOpponent(after);
  if (next.name === opponent.name && samePace(next, opponent)) return 'Your opponent keeps its pace.';
  const ruleset = after?.ruleset ?? 'classic';
  const harder = evenDelayOf(next, ruleset) < evenDelayOf(opponent, ruleset);
  if (harder && points === 0)
    return `You lost that round, but ${whyHarderAfterLoss(last)}. So your opponent gets harder.`;
  if (!harder && points === 1)
    return `You won that round, but ${whyEasierAfterWin(last)}. So your opponent gets easier.`;
  return `To keep it even, your opponent gets ${harder ? 'harder' : 'easier'}.`;
}
