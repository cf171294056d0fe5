// The outside bots that `marbles play --bot` offers to this page. On any other host the list is empty.
import { signal } from '@preact/signals';
import { findBot } from '../../../core/ai/roster';
import type { Player } from '../../../core/match/settings';
import { findLocalServer } from '../local-server';

export const outsideBots = signal<readonly string[]>([]);

/** Fetches the list. Each screen that offers opponents calls this, as the server may have restarted with other bots. */
export async function findOutsideBots(): Promise<void> {
  outsideBots.value = (await findLocalServer())?.bots ?? [];
}

export const isOutside = (player: Player): boolean => player.kind === 'bot' && !findBot(player.name);

export const canPlay = (player: Player): boolean =>
  player.kind === 'human' || !isOutside(player) || outsideBots.value.includes(player.name);
