// The host's changes to a room's config. Each returns a new config, and leaves the old one alone.
import type { MatchSettings } from '../match/settings';
import { hashText } from '../rules/hash';
import type { MatchTerms, Offer, RoomConfig } from './protocol';

export const openRoomConfig = ({ seed, rows, wins, specials }: MatchSettings, speed: number): RoomConfig => ({
  guest: null,
  terms: null,
  offer: { number: 1, seed, rows, wins, specials: [...specials[0]], speed },
});

/** A player declares that they are ready for this hash, so any change to the rules makes both confirm again. */
export const hashOffer = ({ number, rows, wins, specials }: Offer): string =>
  hashText(JSON.stringify([number, rows, wins, specials]));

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
