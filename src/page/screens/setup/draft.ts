// The match being set up. Each change is stored at once, so that leaving the screen or the page loses nothing.

import { computed, signal } from '@preact/signals';
import { DEFAULT_DEPTH } from '../../../core/ai/plan';
import { movedBot, withRuleset } from '../../../core/match/pace';
import { withPlayer } from '../../../core/match/record';
import {
  type Bot,
  createSettings,
  HUMAN,
  type MatchSettings,
  type Player,
} from '../../../core/match/settings';
import { evenOpponent } from '../../../core/rating/opponent';
import type { Seat } from '../../../core/rules/events';
import { canPlay } from '../../platform/outside-bots/roster';
import { freshSeed } from '../../platform/random';
import { ratingFor } from '../../platform/storage/logs';
import { prefer, preferences } from '../../platform/storage/preferences';

/** A random seed is used for one match only. A seed that the player chose stays, to be tried against other bots. */
const drawn = signal(freshSeed());

export const even = computed((): Bot => evenOpponent(ratingFor(preferences.value.ruleset)));

const chosen = computed((): MatchSettings => {
  const { setup, seedChosen, ruleset } = preferences.value;
  const seed = setup && seedChosen ? setup.seed : drawn.value;
  if (setup === null) return createSettings(seed, [HUMAN, even.value], { ruleset });
  // Set-up gives each bot its own depth cap, so a cap that was stored for the whole match is moved to the bots.
  const shared = setup.depth === DEFAULT_DEPTH ? {} : { depth: setup.depth };
  const [left, right] = setup.players.map((player) =>
    player.kind === 'bot' ? { ...shared, ...player } : player,
  );
  return withRuleset({ ...setup, seed, depth: DEFAULT_DEPTH, players: [left, right] }, ruleset);
});

/** The bot's seat if one person plays one bot, and otherwise null. */
export const opponentSeat = computed((): Seat | null => {
  const [left, right] = chosen.value.players;
  return left.kind === right.kind ? null : left.kind === 'bot' ? 0 : 1;
});

/** Whether that bot is the even opponent, which it is until the player chooses another. */
export const adapting = computed(
  () => opponentSeat.value !== null && (preferences.value.adapt || preferences.value.setup === null),
);

export const LINE_UPS = ['left', 'right', 'bots', 'people'] as const;
/** Who plays: one person on the left or the right against a bot, two bots, or two people. */
export type LineUp = (typeof LINE_UPS)[number];

export const lineUp = computed((): LineUp => {
  if (opponentSeat.value !== null) return opponentSeat.value === 1 ? 'left' : 'right';
  return chosen.value.players[0].kind === 'bot' ? 'bots' : 'people';
});

/** When two bots play, the seat of the one that the fields change. */
export const tunedSeat = signal<Seat>(1);

/**
 * The settings that Start would use. The even opponent takes the bot's seat if it is chosen, or if the chosen outside
 * bot is not running. The stored choice is not changed by that.
 */
export const draft = computed((): MatchSettings => {
  const adapted = adapting.value ? opponentSeat.value : null;
  const [left, right] = chosen.value.players.map((player, seat) =>
    seat === adapted || !canPlay(player) ? even.value : player,
  );
  return { ...chosen.value, players: [left, right] };
});

export const edit = (change: Partial<MatchSettings>): void =>
  prefer({ setup: { ...chosen.value, ...change }, adapt: preferences.value.adapt || adapting.value });

export function chooseSeed(seed: string): void {
  edit({ seed });
  prefer({ seedChosen: true });
}

/** Replaces the random seed once a match has used it. A seed that the player chose is not affected. */
export function spendSeed(): void {
  drawn.value = freshSeed();
}

export function drawSeed(): void {
  spendSeed();
  prefer({ seedChosen: false });
}

/** Puts a player in a seat. Choosing or tuning an opponent turns adapting off. */
export function seatPlayer(seat: Seat, player: Player): void {
  edit({ players: withPlayer(chosen.value.players, seat, player) });
  prefer({ adapt: false });
}

export const seatEvenOpponent = (): void => prefer({ adapt: true });

/** Changes the line-up. The current opponent stays, and comes back after a line-up that has no seat for it. */
export function arrange(next: LineUp): void {
  if (next === lineUp.value) return;
  // The stored players are read, and not the draft's, in which an outside bot that is not running has been replaced.
  const { players: seated } = adapting.value ? draft.value : chosen.value;
  const { opponent: kept, ruleset } = preferences.value;
  const opponent =
    seated.findLast((player) => player.kind === 'bot') ??
    (kept ? movedBot(kept, 'classic', ruleset) : even.value);
  const players = {
    left: [HUMAN, opponent],
    right: [opponent, HUMAN],
    bots: [opponent, opponent],
    people: [HUMAN, HUMAN],
  } as const;
  edit({ players: players[next] });
  prefer({ opponent: movedBot(opponent, ruleset, 'classic') });
}
