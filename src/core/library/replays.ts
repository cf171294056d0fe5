import { InputError } from '../common/input-error';
import { parseKeys, type TimedKey } from '../match/key-log';
import type { Note } from '../match/notes';
import { type Report, reportSeries } from '../match/report';
import { readReplay as readVerified } from '../replay/read';

export interface Replay extends Report {
  /** For each round: the keys that each seat pressed, and the bots' notes. */
  play: { keys: TimedKey[][]; notes: Note[] }[];
}

/**
 * Plays a replay through the rules, and reports as `marbles replay --json` does. It takes a file's bytes or text, or a
 * replay's URL.
 */
export function readReplay(input: Uint8Array | string): Replay {
  if (typeof input !== 'string' && !ArrayBuffer.isView(input))
    throw new InputError('A replay must be given as a file’s bytes or text, or as a link');
  const { record, played } = readVerified(input);
  const play = record.rounds.map(({ keys, notes = [] }) => ({ keys: keys.map(parseKeys), notes }));
  return { ...reportSeries(record.settings, played, record.ending), play };
}
