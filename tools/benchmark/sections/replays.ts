import { median } from '../../../src/core/common/median';
import { ticksOf } from '../../../src/core/match/record';
import { bot, createSettings, HUMAN, type Players } from '../../../src/core/match/settings';
import { analyseRound } from '../../../src/core/replay/analysis';
import { toDocument } from '../../../src/core/replay/file';
import { formatFragment } from '../../../src/core/replay/url';
import { verifyReplay } from '../../../src/core/replay/verify';
import { createStream, drawBelow } from '../../../src/core/rules/random';
import { TICKS_PER_SECOND } from '../../../src/core/rules/timing';
import { runJobs } from '../../jobs';
import { playChecked, unevenKeyScript } from '../../simulation/checked-match';
import { type Figure, faultFigures } from '../figure';
import { raceLinkFigures } from '../race-links';
import { refusalFigures } from '../refusals';
import type { Scope } from '../scope';

const THREE_MINUTES = 180 * TICKS_PER_SECOND;
const PAGE_URL = 'http://127.0.0.1:4997/';
const BOT_PAIR: Players = [bot('exact@300'), bot('paper@300')];

/** Times `work` repeatedly, and returns the median. The first timings are left out as a warm-up. */
function timeMs(work: () => void): number {
  const times = Array.from({ length: 25 }, () => {
    const start = performance.now();
    work();
    return performance.now() - start;
  });
  return median(times.slice(10));
}

function speedFigures(): Figure[] {
  const [usual, long] = [1, 10].map((series) =>
    playChecked(createSettings('speed', BOT_PAIR, { series }), unevenKeyScript),
  );
  const [usualMs, longMs] = [usual, long].map(
    (record) => timeMs(() => verifyReplay(record)) / ticksOf(record),
  );
  const { playback } = analyseRound(usual, 0);
  const stream = createStream('seeks');
  const targets = Array.from({ length: 1000 }, () => drawBelow(stream, playback.ticks));
  const seekMs = (ticks: number[]): number =>
    timeMs(() => {
      for (const tick of ticks) playback.seek(tick);
    }) / ticks.length;
  const tenSecondsMs = 10 * TICKS_PER_SECOND * usualMs;
  const slowestSeekMs = Math.max(...targets.slice(0, 100).map((tick) => seekMs(Array(20).fill(tick))));
  return [
    {
      label: 'verifying one round, against real time',
      value: Math.round(1000 / TICKS_PER_SECOND / usualMs),
      unit: 'times',
    },
    { label: 'time a tick for ten rounds, against one', value: longMs / usualMs, unit: 'times' },
    { label: 'mean seek, against simulating 10 s', value: seekMs(targets) / tenSecondsMs, unit: 'times' },
    {
      label: 'slowest of 100 seeks, against simulating 10 s',
      value: slowestSeekMs / tenSecondsMs,
      unit: 'times',
    },
  ];
}

function urlFigure(label: string, players: Players): Figure {
  const lengths: number[] = [];
  for (let seed = 0; lengths.length < 5; seed++) {
    const record = playChecked(
      createSettings(`link-length-${seed}`, players, { wins: 1 }),
      unevenKeyScript,
      THREE_MINUTES,
    );
    if (ticksOf(record) === THREE_MINUTES) lengths.push(PAGE_URL.length + formatFragment(record).length);
  }
  return {
    label: `longest link of five three-minute rounds, ${label}`,
    value: Math.max(...lengths),
    unit: 'characters',
  };
}

export async function replays({ small }: Scope): Promise<Figure[]> {
  const faults = await runJobs('Replays', small ? 10 : 1000, (jobs, index) => jobs.replayMatch(index));
  return [
    ...faultFigures('matches that play back to every hash, from a file and from a link', faults),
    ...speedFigures(),
    ...refusalFigures(
      toDocument(playChecked(createSettings('refusals', BOT_PAIR, { series: 1 }), unevenKeyScript)),
    ),
    urlFigure('two bots at 300 ms', BOT_PAIR),
    urlFigure('uneven keys against paper@300', [HUMAN, BOT_PAIR[1]]),
    urlFigure('uneven keys in both seats', [HUMAN, HUMAN]),
    ...raceLinkFigures(small ? 2 : 30),
  ];
}
