import { InputError } from '../common/input-error';
import { holdsBackup } from '../formats/backup';
import type { PlayedRound } from '../match/play-seated';
import type { MatchRecord } from '../match/record';
import { checkFileSize, fromDocument, parseJson } from './file';
import { holdsLink, parseLink } from './link';
import { decodeText } from './text';
import { verifyReplay } from './verify';

export interface VerifiedReplay {
  record: MatchRecord;
  played: PlayedRound[];
}

/** The one way in for a replay from outside, as a file's bytes or a link. Throws an InputError. */
export function readReplay(input: Uint8Array | string): VerifiedReplay {
  checkFileSize(input.length);
  const text = typeof input === 'string' ? input : decodeText(input);
  if (holdsBackup(text))
    throw new InputError('This is an export of many replays. Import it in the page, under Settings');
  const isLink = !text.trimStart().startsWith('{') && holdsLink(text);
  const record = isLink ? parseLink(text) : fromDocument(parseJson(text));
  return { record, played: verifyReplay(record) };
}
