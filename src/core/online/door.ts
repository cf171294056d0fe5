// The ways into a room, and the two links that lead to one.
import { InputError } from '../common/input-error';
import type { MatchSettings } from '../match/settings';

/** 128 bits, in hex, which no chat trims or escapes. */
export const CODE_LENGTH = 32;

export interface LinkDoor {
  role: 'guest' | 'watcher';
  code: string;
}

export type Door = LinkDoor | { role: 'host'; settings: MatchSettings; speed: number };

export type Role = Door['role'];

const FIELDS = { guest: 'invite', watcher: 'watch' };

export const formatDoor = ({ role, code }: LinkDoor): string => `#${FIELDS[role]}=${code}`;

/** Reads the fragment of a room's URL, without its "#". */
export function parseDoor(fragment: string): LinkDoor {
  const [, field, typed = ''] = /^([a-z]+)(?:=|%3d)([a-z\d]*)/.exec(fragment.toLowerCase()) ?? [];
  const code = typed.slice(0, CODE_LENGTH);
  if (code.length < CODE_LENGTH || /[g-z]/.test(code))
    throw new InputError(
      'This link names no room: it was cut short or changed. Ask your friend for it again',
    );
  return { role: field === FIELDS.guest ? 'guest' : 'watcher', code };
}
