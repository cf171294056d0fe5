// A player whose matches are older than their progress's logs starts from their replays.
import { logsOf } from '../../core/progress/catch-up';
import { dailySeed, mergeDailies } from '../../core/progress/daily';
import { mergeRounds } from '../../core/progress/history';
import type { Summary } from '../../core/replay/entry';
import { fromDocument, toDocument } from '../../core/replay/file';
import { dated } from '../shell/calendar';
import { areKin, listReplays, loadDocument } from './library';
import { progress } from './progress';

/** The newest so many, besides every daily match. Older ones would hardly move the even delay. */
const MOST_MATCHES = 50;

let underWay: Promise<void> | null = null;

/** Null unless replays are being read for the logs. */
export const catchingUp = (): Promise<void> | null => underWay;

async function logsOfEntry({ id, savedAt }: Summary): Promise<ReturnType<typeof logsOf> | null> {
  const record = fromDocument(await loadDocument(id));
  // One that came as a file or a link is kept under its checksum, and may be anyone's.
  return areKin(id, toDocument(record).checksum) ? null : logsOf(record, dated(savedAt));
}

async function addLogsOf(entries: readonly Summary[]): Promise<void> {
  const found: ReturnType<typeof logsOf>[] = [];
  for (const entry of entries) {
    const logs = await logsOfEntry(entry).catch(() => null);
    if (logs !== null) found.push(logs);
  }
  const [rounds, dailies] = [found.flatMap((logs) => logs.rounds), found.flatMap((logs) => logs.dailies)];
  if (rounds.length + dailies.length === 0) return;
  progress.update((saved) => ({
    rounds: mergeRounds(saved.rounds, rounds),
    dailies: mergeDailies(saved.dailies, dailies),
  }));
}

/** A library that cannot be read is reported where it is opened. */
export async function catchUp(): Promise<void> {
  const played = (await listReplays().catch(() => [])).filter(
    ({ goal, aids, players }) =>
      goal === 'versus' && aids.length === 0 && players[0].kind !== players[1].kind,
  );
  const wanted = played.filter(
    ({ seed, savedAt }, index) => index < MOST_MATCHES || seed === dailySeed(dated(savedAt).date),
  );
  underWay = addLogsOf(wanted);
  await underWay;
  underWay = null;
}
