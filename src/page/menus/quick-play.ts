import { QUICK_PLAY } from '../../core/address/address';
import { bot, createSettings, HUMAN } from '../../core/match/settings';
import { play } from '../shell/navigation';
import { dailySeed, freshSeed } from '../shell/seeds';

export const quickPlay = (): void =>
  play({ kind: 'fresh', settings: createSettings(freshSeed(), QUICK_PLAY) });

/** The opponent is fixed too, so that everyone plays the same match. */
export const playDaily = (): void =>
  play({ kind: 'fresh', settings: createSettings(dailySeed(), [HUMAN, bot('level3')]) });
