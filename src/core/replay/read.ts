import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { identify } from '../address/identify';
import { InputError } from '../common/input-error';
import type { PlayedRound } from '../match/play-with-sources';
import type { MatchRecord } from '../match/record';
import { checkReplayFile, fromDocument, OPENING_LENGTH, parseJson } from './file';
import { parseReplayUrl } from './url';
import { verifyReplay } from './verify';

export interface VerifiedReplay {
  record: MatchRecord;
  played: PlayedRound[];
}

const textOf = (input: Uint8Array | string): string =>
  typeof input === 'string' ? input : legacyHookDecode(input);

/**
 * Reads and verifies a replay, given as a file's bytes or text, or as a URL. Every replay from outside comes in through
 * here. Throws an InputError if it is refused.
 */
export function readReplay(input: Uint8Array | string): VerifiedReplay {
  checkReplayFile(input.length, textOf(input.slice(0, OPENING_LENGTH)));
  const text = textOf(input);
  const { kind } = identify(text);
  if (kind === 'export')
    throw new InputError('This is an export of many replays. Import it in the page, under Settings');
  const record = kind === 'replay-url' ? parseReplayUrl(text) : fromDocument(parseJson(text));
  return { record, played: verifyReplay(record) };
}
