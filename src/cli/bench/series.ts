import { percent } from '../../core/common/words';
import { reportSeat, type SeatReport } from '../../core/match/report';
import { bot, createSettings, type MatchSettings } from '../../core/match/settings';
import type { Special } from '../../core/rules/specials';
import { playSeries } from '../pool';
import { atLeast, type Figure } from './section';

/** The rounds of `marbles duel --seed bench`. Nothing is tuned on them. */
export const benchSettings = (first: string, second: string): MatchSettings =>
  createSettings('bench', [bot(first), bot(second)]);

export interface Series extends SeatReport {
  label: string;
}

/** Plays a series, and reports on its first seat. */
export async function measureSeries(
  first: string,
  second: string,
  rounds: number,
  specials: readonly Special[] = [],
): Promise<Series> {
  const label = `${first} against ${second}${specials.length > 0 ? ', with specials' : ''}`;
  const settings: MatchSettings = { ...benchSettings(first, second), specials: [specials, specials] };
  return { label, ...reportSeat(settings, await playSeries(label, settings, rounds), 0) };
}

export function winFigures({ label, winRate, interval }: Series, target: number | null): Figure[] {
  const wins = `${label}: wins`;
  return [
    target === null ? { label: wins, value: winRate, unit: '%' } : atLeast(wins, winRate, target, '%'),
    { label: `${label}: 95% interval`, value: interval.map(percent).join(' to ') },
  ];
}
