// The ways in from outside: the page's address, and any file or link of ours, wherever it is given.

import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { type MatchQuery, parseAddress } from '../../../core/address/address';
import { type Identified, identify } from '../../../core/address/identify';
import { parseReplayQuery } from '../../../core/address/replay-query';
import { parseSavedFragment } from '../../../core/address/saved-fragment';
import { InputError, messageOf } from '../../../core/common/input-error';
import { parseBackup } from '../../../core/formats/backup';
import { UnknownBot } from '../../../core/match/settings';
import { parseRoomFragment } from '../../../core/online/join-request';
import { MAX_NAME_LENGTH } from '../../../core/replay/entry';
import { checkReplayFile } from '../../../core/replay/file';
import { describeBytes, MAX_EXPORT_BYTES, MAX_FILE_BYTES } from '../../../core/replay/limits';
import { withinReplay } from '../../../core/replay/moment';
import { readReplay } from '../../../core/replay/read';
import { isSolo } from '../../../core/rules/goal';
import { notify, notifyOf } from '../notices';
import { findOutsideBots, outsideBots } from '../outside-bots/roster';
import { freshSeed } from '../random';
import { loadAttempt } from '../storage/attempts';
import { importBackup } from '../storage/import';
import { keepReplay } from '../storage/save';
import { currentAddress } from './browser-history';
import { currentVisit, openAtAddress, openFromTitle } from './route-stack';
import type { OpenReplay, Route } from './routes';

/** The screens that lead to a match, so that leaving it goes where it would if the match had been started by hand. */
function routesToMatch({ online, ...match }: MatchQuery): Route[] {
  if (online) return [{ name: 'friend' }, { name: 'room', joinRequest: { role: 'host', ...match } }];
  const play: Route = { name: 'play', request: { kind: 'fresh', ...match } };
  return isSolo(match.settings.goal) ? [{ name: 'practice' }, play] : [play];
}

/** The server is asked for its outside bots only when an address names a bot that is not known. */
async function readQuery(query: string): Promise<MatchQuery | null> {
  const parse = (): MatchQuery | null => parseAddress(query, freshSeed(), outsideBots.peek());
  try {
    return parse();
  } catch (error) {
    if (!(error instanceof UnknownBot)) throw error;
    await findOutsideBots();
    return parse();
  }
}

/** The race card or the viewer, whichever the query in front of the replay's fragment asks for. */
function routeToReplay(replay: OpenReplay, query: string): Route {
  const { race, moment } = parseReplayQuery(query, replay.record);
  if (race !== undefined) return { name: 'race', ...replay, seat: race };
  const pausedAt = moment && withinReplay(replay.record, moment);
  if (pausedAt?.roundIndex !== moment?.roundIndex || pausedAt?.tick !== moment?.tick)
    notify('That moment is past the end, so the replay opens at its end.');
  return { name: 'replay', ...replay, pausedAt };
}

async function routesToSaved(query: string, fragment: string): Promise<Route[]> {
  const attempts = await Promise.all(
    parseSavedFragment(fragment)
      .slice(0, 2)
      .map(async ({ id, seat }) => ({ ...(await loadAttempt(id)), seat })),
  );
  const [{ record, own }] = attempts;
  return [
    { name: 'replays' },
    attempts.length === 2 ? { name: 'compare', attempts } : routeToReplay({ record, own }, query),
  ];
}

/** The screens to open above the title, the shown one last. There are none for a replay, or for text that is not ours. */
async function routesTo(target: Identified): Promise<Route[]> {
  switch (target.kind) {
    case 'position':
      return [{ name: 'lab' }, { name: 'bench', fragment: target.fragment }];
    case 'formula':
      return [{ name: 'lab' }, { name: 'heuristic', fragment: target.fragment }];
    case 'experiment':
      return [{ name: 'lab' }, { name: 'experiments', fragment: target.fragment }];
    case 'room':
      return [{ name: 'friend' }, { name: 'room', joinRequest: parseRoomFragment(target.fragment) }];
    case 'saved':
      return routesToSaved(target.query, target.fragment);
    case 'query': {
      const address = await readQuery(target.query);
      return address === null ? [] : routesToMatch(address);
    }
    default:
      return [];
  }
}

export async function openAddress(): Promise<void> {
  const address = currentAddress();
  try {
    const target = identify(address);
    if (target.kind !== 'replay-url') return openAtAddress(await routesTo(target));
    const { record } = readReplay(address);
    openAtAddress([routeToReplay({ record, link: location.hash || undefined }, target.query)]);
    void keepReplay(record);
  } catch (error) {
    openAtAddress([{ name: 'problem', title: 'This link cannot be opened', message: messageOf(error) }]);
  }
}

const textOf = async (blob: Blob): Promise<string> =>
  legacyHookDecode(new Uint8Array(await blob.arrayBuffer()));

async function open(source: Blob, name: string): Promise<void> {
  // Only an export may be longer, so nothing else is read to its end.
  const text = await textOf(source.slice(0, MAX_FILE_BYTES));
  const target = identify(text);
  if (target.kind === 'export') {
    if (source.size > MAX_EXPORT_BYTES)
      throw new InputError(`An export is at most ${describeBytes(MAX_EXPORT_BYTES)}`);
    const backup = parseBackup(source.size > MAX_FILE_BYTES ? await textOf(source) : text);
    return importBackup(backup, currentVisit.peek().route.name === 'settings');
  }
  if (currentVisit.peek().route.name === 'room')
    throw new InputError('Opening that would take you out of this room. Leave the room first');
  checkReplayFile(source.size, text);
  const routes = await routesTo(target);
  if (routes.length > 0) return openFromTitle(...routes);
  const { record } = readReplay(text);
  openFromTitle(
    { name: 'replays' },
    routeToReplay({ record }, target.kind === 'replay-url' ? target.query : ''),
  );
  await keepReplay(record, name);
}

/** Opens a replay, a race, an export, a match's address, a room, or a lab's position, formula or experiment, given as a file or as pasted text. */
export function openAnything(source: File | string): Promise<void> {
  const name = typeof source === 'string' ? '' : source.name.replace(/\.\w+$/, '').slice(0, MAX_NAME_LENGTH);
  return open(new Blob([source]), name).catch(notifyOf);
}

export function acceptDroppedFiles(): void {
  addEventListener(
    'dragover',
    (event) => event.dataTransfer?.types.includes('Files') && event.preventDefault(),
  );
  addEventListener('drop', async (event) => {
    const files = Array.from(event.dataTransfer?.files ?? []);
    if (files.length > 0) event.preventDefault();
    for (const file of files) await openAnything(file);
  });
}
