import { percent } from '../../src/core/common/words';
import { reportSeat, type SeatReport } from '../../src/core/match/report';
import { bot, createSettings, type MatchSettings } from '../../src/core/match/settings';
import type { Ruleset } from '../../src/core/rules/ruleset';
import type { Special } from '../../src/core/rules/specials';
import { playSeries } from '../jobs';
import type { Figure } from './figure';

/** The same settings as `marbles duel --seed bench`. Nothing is trained or tuned on these rounds. */
export const benchmarkSettings = (
  first: string,
  second: string,
  ruleset: Ruleset = 'classic',
): MatchSettings => createSettings('bench', [bot(first, ruleset), bot(second, ruleset)], { ruleset });

export interface Series extends SeatReport {
  label: string;
}

/** Plays a series, and reports on its first seat. */
export async function measureSeries(
  first: string,
  second: string,
  ruleset: Ruleset,
  rounds: number,
  specials: readonly Special[] = [],
): Promise<Series> {
  const label = `${ruleset}, ${first} against ${second}${specials.length > 0 ? ', with specials' : ''}`;
  const settings: MatchSettings = {
    ...benchmarkSettings(first, second, ruleset),
    specials: [specials, specials],
  };
  return { label, ...reportSeat(settings, await playSeries(label, settings, rounds), 0) };
}

export function winFigures({ label, winRate, interval }: Series): Figure[] {
  return [
    { label: `${label}: wins`, value: winRate, unit: '%' },
    { label: `${label}: 95% interval`, value: interval.map(percent).join(' to ') },
  ];
}
