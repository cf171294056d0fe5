import { BotSeat, type Think } from './bot-seat';
import { HumanSeat } from './human-seat';
import type { KeySourceFactory } from './key-source';

/** Bots ask `think` for their plans. A human who sits down is put in `humans`, by seat, to be pressed there. */
export function localKeySources(think: Think, humans: HumanSeat[] = []): KeySourceFactory {
  return (player, place) => {
    if (player.kind === 'bot') return new BotSeat(player, place, think);
    humans[place.seat] = new HumanSeat(place.seat);
    return humans[place.seat];
  };
}
