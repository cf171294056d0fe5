// The bots that `marbles play --bot` lends this page. Any other host serves an empty list.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { findBot } from '../../../core/ai/roster';
import type { Player } from '../../../core/match/settings';

export const outsideBots = signal<readonly string[]>([]);

/** Asked only by a screen that offers opponents, as the command may have been started again with others. */
export async function findOutsideBots(): Promise<void> {
  try {
    outsideBots.value = v.parse(v.array(v.string()), await (await fetch('bots.json')).json());
  } catch {
    // Offline, or on another machine than the command's.
    outsideBots.value = [];
  }
}

export const isOutside = (player: Player): boolean => player.kind === 'bot' && !findBot(player.name);

export const canPlay = (player: Player): boolean =>
  player.kind === 'human' || !isOutside(player) || outsideBots.value.includes(player.name);
