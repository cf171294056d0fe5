import { median } from '../../../src/core/common/median';
import { sumOf } from '../../../src/core/common/sum';
import { FIRST_OPPONENT } from '../../../src/core/rating/opponent';
import { statsOfClears, sumStats } from '../../../src/core/rating/play-stats';
import { pointsOf } from '../../../src/core/rating/rated-round';
import { Playback } from '../../../src/core/replay/playback';
import type { Ruleset } from '../../../src/core/rules/ruleset';
import { TICKS_PER_SECOND } from '../../../src/core/rules/timing';
import { runJobs } from '../../jobs';
import type { StandIn } from '../../simulation/stand-in';
import type { Figure } from '../figure';
import type { Scope } from '../scope';

/** A stand-in that takes the fewest keys, looks for an uneven time and now and then presses a wrong key. */
const paced = (stepMs: number, pauseMs: number): StandIn => ({
  kind: 'stand-in',
  style: 'exact',
  stepMs,
  pauseMs,
  unevenness: 0.5,
  wrongKeys: 0.03,
});

const EVEN_PAIRS = { slow: paced(400, 3000), middling: paced(250, 1200), fast: paced(150, 400) };
/** It needs about eight seconds for a clear. */
const NEWCOMER = paced(900, 6200);

const seconds = (ticks: number): number => ticks / TICKS_PER_SECOND;

async function evenRounds(
  name: string,
  standIn: StandIn,
  ruleset: Ruleset,
  count: number,
): Promise<Figure[]> {
  const label = `${ruleset}, ${name}`;
  const shapes = await runJobs(label, count, (jobs, index) =>
    jobs.measureShape(standIn, ruleset, `bench ${index}`),
  );
  return [
    { label: `${label}: median round`, value: seconds(median(shapes.map(({ ticks }) => ticks))), unit: 's' },
    {
      label: `${label}: median time to the first pressure`,
      value: seconds(median(shapes.map(({ firstPressureTick }) => firstPressureTick))),
      unit: 's',
    },
    {
      label: `${label}: share under pressure`,
      value: sumOf(shapes, ({ pressureTicks }) => pressureTicks) / sumOf(shapes, ({ ticks }) => ticks),
      unit: '%',
    },
  ];
}

async function firstRounds(ruleset: Ruleset, count: number): Promise<Figure[]> {
  const label = `${ruleset}, newcomer`;
  const matches = await runJobs(label, count, (jobs, index) =>
    jobs.playAgainstBot(NEWCOMER, FIRST_OPPONENT, ruleset, `bench ${index}`),
  );
  const { ticks, clears } = sumStats(
    matches.map((match) => statsOfClears(Playback.of(match, 0).playThrough()[0])),
  );
  return [
    { label: `${label}: time for a clear`, value: seconds(ticks / clears), unit: 's' },
    {
      label: `${label}: wins its first round`,
      value: sumOf(matches, ({ rounds }) => pointsOf(rounds[0], 0)) / count,
      unit: '%',
    },
  ];
}

export async function rounds({ small, rulesets }: Scope): Promise<Figure[]> {
  const count = small ? 2 : 200;
  const figures: Figure[] = [];
  for (const ruleset of rulesets) {
    for (const [name, standIn] of Object.entries(EVEN_PAIRS))
      figures.push(...(await evenRounds(name, standIn, ruleset, count)));
    figures.push(...(await firstRounds(ruleset, count)));
  }
  return figures;
}
