import { QUICK_PLAY } from '../match/address';
import { bot, createSettings, HUMAN } from '../match/settings';
import { dailySeed, freshSeed } from '../play/seeds';
import { play } from './navigation';

export const quickPlay = (): void => play({ settings: createSettings(freshSeed(), QUICK_PLAY) });

/** The opponent is fixed too, so that everyone plays the same match. */
export const playDaily = (): void => play({ settings: createSettings(dailySeed(), [HUMAN, bot('level3')]) });
