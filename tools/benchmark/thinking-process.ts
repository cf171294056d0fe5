// Times `master`'s plans and prints the result as JSON. It runs in its own process, so that the rest of the benchmark
// does not add to the memory that it measures.
import type { Think } from '../../src/core/match/bot-seat';
import { playRound, thinkBuiltIn } from '../../src/core/match/duel';
import { benchmarkSettings } from './series';

export interface ThinkingTimes {
  plans: number;
  medianMs: number;
  p99Ms: number;
  peakMegabytes: number;
}

async function timeThinking(rounds: number): Promise<ThinkingTimes> {
  const times: number[] = [];
  // The peak is sampled here, because the one that the operating system reports starts at the parent process's.
  let peakBytes = 0;
  const think: Think = (question) => {
    const start = performance.now();
    const plan = thinkBuiltIn(question);
    times.push(performance.now() - start);
    peakBytes = Math.max(peakBytes, process.memoryUsage.rss());
    return plan;
  };
  // Both seats are `master`, so the memory measured is that planner's. The slower seat gets the crowded boards.
  const settings = benchmarkSettings('master@300', 'master@450');
  for (let number = 1; number <= rounds; number++) await playRound(settings, number, think);
  times.sort((a, b) => a - b);
  const quantile = (share: number): number => times[Math.ceil(share * times.length) - 1];
  return {
    plans: times.length,
    medianMs: quantile(0.5),
    p99Ms: quantile(0.99),
    peakMegabytes: peakBytes / 1e6,
  };
}

console.log(JSON.stringify(await timeThinking(Number(process.argv[2]))));
