// The match being set up. It outlives the set-up screen, so that a visit to the delay chart loses nothing.
import { signal } from '@preact/signals';
import { QUICK_PLAY } from '../../core/address/address';
import { findBot } from '../../core/ai/roster';
import { withPlayer } from '../../core/match/record';
import { createSettings, type MatchSettings, type Player } from '../../core/match/settings';
import type { Seat } from '../../core/rules/events';
import { freshSeed } from '../shell/seeds';
import { preferences } from '../storage/preferences';

function lastSetup(): MatchSettings {
  const { setup } = preferences.value;
  const playable = setup?.players.every((player) => player.kind === 'human' || findBot(player.name));
  return setup && playable ? { ...setup, seed: freshSeed() } : createSettings(freshSeed(), QUICK_PLAY);
}

export const draft = signal(lastSetup());

let seedIsChosen = false;

export function chooseSeed(seed: string): void {
  seedIsChosen = true;
  edit({ seed });
}

export function drawSeed(): void {
  seedIsChosen = false;
  edit({ seed: freshSeed() });
}

/** A drawn seed is for one match. One that the player chose stays, to be tried against other bots. */
export function spendSeed(): void {
  if (!seedIsChosen) drawSeed();
}

export function edit(change: Partial<MatchSettings>): void {
  draft.value = { ...draft.value, ...change };
}

export const seatPlayer = (seat: Seat, player: Player): void =>
  edit({ players: withPlayer(draft.value.players, seat, player) });
