import { clamp } from '../common/range';
import { dangerOf } from '../rules/danger';
import type { Flow, FlowListener } from './flow';
import { describeAdaptation } from './names';
import { type Bot, playerTitle, STEP_MS } from './settings';

/** Adapting never makes a bot press faster than the ladder's limit. */
const FASTEST_MS = 200;

/**
 * The bot's step delay for the next round: slower after it wins, faster after it loses.
 * `margin` is how one-sided the round was, from 0 to 1, and a wider margin makes a bigger move.
 */
export function adaptedStep({ stepMs }: Bot, botWon: boolean, margin: number): number {
  const factor = 1.15 + 0.35 * clamp(margin, { min: 0, max: 1 });
  const moved = Math.round((botWon ? stepMs * factor : stepMs / factor) / 10) * 10;
  return clamp(moved, { min: Math.min(FASTEST_MS, stepMs), max: STEP_MS.max });
}

/** Moves a human's opponent toward an even match after each round, and says what it did. */
export function adapting(flow: Flow, say: (text: string) => void): FlowListener {
  const [seat] = flow.bots;
  if (flow.humans.length !== 1 || seat === undefined) return {};
  return {
    roundEnded({ winner }) {
      const bot = flow.state.players[seat];
      if (bot.kind !== 'bot' || winner === null) return say('');
      const stepMs = adaptedStep(bot, winner === seat, 1 - dangerOf(flow.match.live.round.sides[winner]));
      flow.setStep(seat, stepMs);
      say(describeAdaptation(playerTitle(bot), bot.stepMs, stepMs));
    },
  };
}
