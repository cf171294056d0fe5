// A player whose matches are older than their progress's logs starts from their replays.
import { logsOf } from '../../core/progress/catch-up';
import { dailySeed, mergeDailies } from '../../core/progress/daily';
import { mergeRounds } from '../../core/progress/history';
import type { Summary } from '../../core/replay/entry';
import { fromDocument, toDocument } from '../../core/replay/file';
import { dated, utcDate } from '../shell/calendar';
import { areKin, listReplays, loadDocument } from './library';
import { progress } from './progress';

/** The newest so many, besides every daily match. Older ones would hardly move the even delay. */
const MOST_MATCHES = 50;

/** A browser's library can hang, and Play must not. */
const PATIENCE_MS = 2000;

type Logs = ReturnType<typeof logsOf>;

async function logsOfEntry({ id, savedAt }: Summary): Promise<Logs | null> {
  const record = fromDocument(await loadDocument(id));
  // One that came as a file or a link is kept under its checksum, and may be anyone's.
  return areKin(id, toDocument(record).checksum) ? null : logsOf(record, dated(savedAt));
}

/** A library that cannot be read is reported where it is opened. */
async function worthReading(): Promise<Summary[]> {
  return (await listReplays().catch(() => []))
    .filter(
      ({ goal, aids, players }) =>
        goal === 'versus' && aids.length === 0 && players[0].kind !== players[1].kind,
    )
    .filter(({ seed, savedAt }, index) => index < MOST_MATCHES || seed === dailySeed(utcDate(savedAt)));
}

async function addLogs(): Promise<void> {
  const found: Logs[] = [];
  for (const entry of await worthReading()) {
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

let latest = Promise.resolve();

export function catchUp(): Promise<void> {
  latest = addLogs();
  return latest;
}

export const caughtUp = (): Promise<unknown> =>
  Promise.race([latest, new Promise((resolve) => setTimeout(resolve, PATIENCE_MS))]);
