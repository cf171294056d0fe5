// The match being set up. Each change is stored at once, so that leaving the screen or the page loses nothing.
import { computed, signal } from '@preact/signals';
import { QUICK_PLAY } from '../../core/address/address';
import { findBot } from '../../core/ai/roster';
import { withPlayer } from '../../core/match/record';
import { createSettings, type MatchSettings, type Player } from '../../core/match/settings';
import type { Seat } from '../../core/rules/events';
import { freshSeed } from '../shell/seeds';
import { prefer, preferences } from '../storage/preferences';

/** A drawn seed is for one match. One that the player chose stays, to be tried against other bots. */
const drawn = signal(freshSeed());

export const draft = computed((): MatchSettings => {
  const { setup, seedChosen } = preferences.value;
  const seed = setup && seedChosen ? setup.seed : drawn.value;
  const playable = setup?.players.every((player) => player.kind === 'human' || findBot(player.name));
  return setup && playable ? { ...setup, seed } : createSettings(seed, QUICK_PLAY);
});

export const edit = (change: Partial<MatchSettings>): void =>
  prefer({ setup: { ...draft.value, ...change } });

export const chooseSeed = (seed: string): void =>
  prefer({ setup: { ...draft.value, seed }, seedChosen: true });

export function spendSeed(): void {
  drawn.value = freshSeed();
}

export function drawSeed(): void {
  spendSeed();
  prefer({ seedChosen: false });
}

export const seatPlayer = (seat: Seat, player: Player): void =>
  edit({ players: withPlayer(draft.value.players, seat, player) });
