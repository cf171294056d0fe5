// A room's config, and the host's changes to it. Each change returns a new config, and leaves the old one alone.
import type { MatchSettings } from '../match/settings';
import type { Seat } from '../rules/events';
import { hashText } from '../rules/hash';
import type { MatchTerms, Offer, RoomConfig, Sender } from './protocol';

export const openRoomConfig = (
  { seed, ruleset, rows, wins, specials }: MatchSettings,
  speed: number,
): RoomConfig => ({
  guest: null,
  terms: null,
  offer: { number: 1, seed, ruleset, rows, wins, specials: [...specials[0]], speed },
});

/** A player declares that they are ready for this hash, so any change to the rules makes both confirm again. */
export const hashOffer = ({ number, ruleset, rows, wins, specials }: Offer): string =>
  hashText(JSON.stringify([number, ruleset, rows, wins, specials]));

export const matchIdOf = ({ guest, number, seed }: MatchTerms): string =>
  hashText(JSON.stringify([guest, number, seed]));

/** The seat that a sender may speak for. A guest who has lost the seat keeps that right until someone else takes it. */
export function seatOfSender(config: RoomConfig | null, { role, id }: Sender): Seat | null {
  if (role === 'host') return 0;
  return role === 'guest' && id === (config?.guest ?? config?.terms?.guest) ? 1 : null;
}

/** Gives a guest the second seat. A returning guest keeps the match and the score, and anyone else starts afresh. */
export const seatGuest = (config: RoomConfig, guest: string): RoomConfig => ({
  ...config,
  guest,
  terms: config.terms?.guest === guest ? config.terms : null,
});

export const beginMatch = (
  { offer }: RoomConfig,
  players: Pick<MatchTerms, 'guest' | 'names' | 'score'>,
  nextSeed: string,
): RoomConfig => ({
  guest: players.guest,
  terms: { ...offer, ...players },
  offer: { ...offer, number: offer.number + 1, seed: nextSeed },
});
