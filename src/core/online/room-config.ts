// The host's decisions, each from one table to the next.
import type { MatchSettings } from '../match/settings';
import { hashText } from '../rules/hash';
import type { MatchTerms, Offer, RoomConfig } from './protocol';

export const openRoomConfig = ({ seed, rows, wins, specials }: MatchSettings, speed: number): RoomConfig => ({
  guest: null,
  terms: null,
  offer: { number: 1, seed, rows, wins, specials: [...specials[0]], speed },
});

/** Players are ready for this, so that a change of the rules asks them again. */
export const hashOffer = ({ number, rows, wins, specials }: Offer): string =>
  hashText(JSON.stringify([number, rows, wins, specials]));

/** One who comes back finds the match and the score. Anyone else starts from nothing. */
export const seatGuest = (table: RoomConfig, guest: string): RoomConfig => ({
  ...table,
  guest,
  terms: table.terms?.guest === guest ? table.terms : null,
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
