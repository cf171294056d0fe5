// Measures whether a relay's work grows with the number of relays. One relay and a group of several run side by side,
// each behind nginx and with the same number of matches for each relay, so that both meet the same machine.
import { sumOf } from '../../src/core/common/sum';
import { startNginx } from '../simulation/online/nginx';
import { openRoom, type RelayClient } from '../simulation/online/relay-client';
import { playFor, SAMPLE_MS, startRelay, usageOf, WARM_UP_MS } from './relay-load';
import type { Usage } from './relay-process';

/** The mean work of one relay in a group. */
export interface RelayWork {
  messagesASecond: number;
  cores: number;
}

export async function measureScaling(
  groupSizes: readonly number[],
  matchesARelay: number,
): Promise<RelayWork[]> {
  const groups = groupSizes.map((size) => Array.from({ length: size }, startRelay));
  const stops = groups.flat().map((relay) => (): void => void relay.kill());
  const players: RelayClient[] = [];
  const sample = (): Promise<Usage[][]> =>
    Promise.all(groups.map((group) => Promise.all(group.map(usageOf))));
  try {
    for (const group of await sample()) {
      const nginx = await startNginx(group.map(({ address }) => new URL(address).port));
      stops.push(nginx.stop);
      for (let match = 0; match < group.length * matchesARelay; match++)
        players.push(...(await openRoom(`scaling ${match}`, { relay: nginx.address })));
    }
    await playFor(players, WARM_UP_MS);
    const before = await sample();
    await playFor(players, SAMPLE_MS);
    return (await sample()).map((group, index) => {
      const growth = (field: 'messages' | 'processorMs' | 'elapsedMs'): number =>
        sumOf(group, (usage) => usage[field]) - sumOf(before[index], (usage) => usage[field]);
      return {
        messagesASecond: (1000 * growth('messages')) / growth('elapsedMs'),
        cores: growth('processorMs') / growth('elapsedMs'),
      };
    });
  } finally {
    for (const player of players) player.close();
    for (const stop of stops) stop();
  }
}
