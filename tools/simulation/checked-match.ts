// Plays matches with no display while checking the rules' invariants. Key scripts play the human seats.
import { solvePaper } from '../../src/core/ai/paper';
import { DEFAULT_DEPTH } from '../../src/core/ai/plan';
import { thinkBuiltIn } from '../../src/core/match/duel';
import type { HumanSeat } from '../../src/core/match/human-seat';
import { localKeySources } from '../../src/core/match/local-key-sources';
import type { MatchRecord } from '../../src/core/match/record';
import type { MatchSettings } from '../../src/core/match/settings';
import { startMatch } from '../../src/core/match/start';
import { KEYS, type Key } from '../../src/core/rules/board';
import { createStream, drawBelow, type Stream } from '../../src/core/rules/random';
import type { Side } from '../../src/core/rules/side';
import { ROUND_LIMIT_TICKS } from '../../src/core/rules/timing';
import { brokenInvariant } from './invariants';

/** Plays a human seat. It is called at every tick, and returns the key to press or null for none. */
export type KeyScript = (side: Side, stream: Stream) => Key | null;

export const randomKeyScript: KeyScript = (_side, stream) => KEYS[drawBelow(stream, 2 * KEYS.length)] ?? null;

/**
 * Presses sensible keys about three times a second. The gaps are uneven, as a person's are, which is what makes a
 * person's replay hard to compress.
 */
export const unevenKeyScript: KeyScript = ({ board, clearing }, stream) =>
  clearing !== null || drawBelow(stream, 16) !== 0
    ? null
    : ((solvePaper(board, DEFAULT_DEPTH).keys?.[0] ?? 'T') as Key);

/** Plays a match, or its first `tickLimit` ticks. Throws if an invariant breaks or a round does not end. */
export function playChecked(
  settings: MatchSettings,
  keyScript: KeyScript,
  tickLimit = Number.POSITIVE_INFINITY,
): MatchRecord {
  const humans: HumanSeat[] = [];
  const match = startMatch({ kind: 'fresh', settings }, localKeySources(thinkBuiltIn, humans));
  const stream = createStream('hands', settings.seed);
  for (;;) {
    const { live } = match;
    const { round } = live;
    while (round.result === null && round.tick < tickLimit) {
      humans.forEach((human, seat) => {
        const key = keyScript(round.sides[seat], stream);
        if (key !== null) human.press(key);
      });
      const fault = live.step().length > 0 ? brokenInvariant(round) : null;
      if (fault !== null || round.tick > ROUND_LIMIT_TICKS) {
        throw new Error(`Seed ${settings.seed}, tick ${round.tick}: ${fault ?? 'the round does not end'}`);
      }
    }
    if (round.result === null || match.decided) return match.record();
    match.nextRound();
  }
}
