// The ways to enter a room (as host, guest or watcher), and the URL fragments for an invitation and for watching.
import { InputError } from '../common/input-error';
import type { MatchSettings } from '../match/settings';

/** A room's code is 128 bits. It is written in hex digits, which no chat app trims or escapes. */
export const CODE_LENGTH = 32;

export interface JoinByCode {
  role: 'guest' | 'watcher';
  code: string;
}

export type JoinRequest = JoinByCode | { role: 'host'; settings: MatchSettings; speed: number };

export type Role = JoinRequest['role'];

const FIELDS = { guest: 'invite', watcher: 'watch' };

export const formatRoomFragment = ({ role, code }: JoinByCode): string => `#${FIELDS[role]}=${code}`;

/** Reads the fragment of a room's URL, without its "#". */
export function parseRoomFragment(fragment: string): JoinByCode {
  const [, field, typed = ''] = /^([a-z]+)(?:=|%3d)([a-z\d]*)/.exec(fragment.toLowerCase()) ?? [];
  const code = typed.slice(0, CODE_LENGTH);
  if (code.length < CODE_LENGTH || /[g-z]/.test(code))
    throw new InputError(
      'This link names no room: it was cut short or changed. Ask your friend for it again',
    );
  return { role: field === FIELDS.guest ? 'guest' : 'watcher', code };
}
