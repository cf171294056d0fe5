// The outside bots that `marbles play --bot` offers to this page. On any other host the list is empty.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { findBot } from '../../../core/ai/roster';
import type { Player } from '../../../core/match/settings';

export const outsideBots = signal<readonly string[]>([]);

/** Fetches the list. Each screen that offers opponents calls this, as the server may have restarted with other bots. */
export async function findOutsideBots(): Promise<void> {
  try {
    outsideBots.value = v.parse(v.array(v.string()), await (await fetch('bots.json')).json());
  } catch {
    // The page is offline, or it is not on the machine where `marbles play` runs.
    outsideBots.value = [];
  }
}

export const isOutside = (player: Player): boolean => player.kind === 'bot' && !findBot(player.name);

export const canPlay = (player: Player): boolean =>
  player.kind === 'human' || !isOutside(player) || outsideBots.value.includes(player.name);
