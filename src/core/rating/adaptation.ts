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

/** The reasons that the player can be given, for an opponent that gets harder and for one that gets easier. */
const REASONS = {
  harder: {
    firstRound: 'your play looked stronger than that first opponent’s',
    wrongOpponent: 'you usually play better than that opponent',
    speed: 'you matched faster than before',
    size: 'your attacks were bigger than before',
    other: 'your recent play is stronger',
  },
  easier: {
    firstRound: 'your play looked weaker than that first opponent’s',
    wrongOpponent: 'you usually play less well than that opponent',
    speed: 'you matched more slowly than before',
    size: 'your attacks were smaller than before',
    other: 'your recent play is weaker',
  },
};
type Change = keyof typeof REASONS;

/** The rating mostly measures how the player played, so it can rise after a loss, and fall after a win. */
function reasonFor(change: Change, { before, after }: LastRound): string {
  const reasons = REASONS[change];
  if (before === null || after === null) return reasons.firstRound;
  // The better play is the later one if the opponent gets harder, and the earlier one if it gets easier.
  const [better, worse] = change === 'harder' ? [after, before] : [before, after];
  if (better.evenMs >= worse.evenMs) return reasons.wrongOpponent;
  if (ticksAClear(better) < ticksAClear(worse)) return reasons.speed;
  return better.bursts > worse.bursts ? reasons.size : reasons.other;
}

/** One sentence on how the even opponent that comes next differs from the last one. */
export function describeAdaptation(last: LastRound): string {
  const { opponent, points, after } = last;
  const next = evenOpponent(after);
  if (next.name === opponent.name && samePace(next, opponent)) return 'Your opponent keeps its pace.';
  const ruleset = after?.ruleset ?? 'classic';
  const change = evenDelayOf(next, ruleset) < evenDelayOf(opponent, ruleset) ? 'harder' : 'easier';
  const surprises = points === (change === 'harder' ? 0 : 1);
  return surprises
    ? `You ${points === 0 ? 'lost' : 'won'} that round, but ${reasonFor(change, last)}. So your opponent gets ${change}.`
    : `To keep it even, your opponent gets ${change}.`;
}
