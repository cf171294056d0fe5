import { BotSeat, type Think } from './bot-seat';
import { HumanSeat } from './human-seat';
import type { KeySourceFactory } from './key-source';

/**
 * Makes key sources for players at this machine. Bots get their plans from `think`. Each human's source is also stored
 * in `humans`, indexed by seat, so that the caller can press keys on it.
 */
export function localKeySources(think: Think, humans: HumanSeat[] = []): KeySourceFactory {
  return (player, context) => {
    if (player.kind === 'bot') return new BotSeat(player, context, think);
    humans[context.seat] = new HumanSeat(context.seat);
    return humans[context.seat];
  };
}
