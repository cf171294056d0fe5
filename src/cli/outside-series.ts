import { InputError } from '../core/common/input-error';
import { playRound } from '../core/match/duel';
import type { PlayedRound } from '../core/match/play-seated';
import type { MatchSettings } from '../core/match/settings';
import { MAX_ROUNDS } from '../core/replay/limits';
import type { Commands } from '../server/bot-process';
import { createProgress } from './output';
import { withOutsideSeats } from './outside-seats';

/** It ends early, with the rounds finished so far, when a bot fails or `stopped` settles. */
export async function playOutside(
  settings: MatchSettings,
  rounds: number,
  commands: Commands,
  stopped: Promise<unknown>,
): Promise<{ played: PlayedRound[]; failure: InputError | null }> {
  const played: PlayedRound[] = [];
  try {
    await withOutsideSeats(settings.players, commands, (thinkInRound) => {
      const playAll = async (): Promise<void> => {
        const advance = createProgress('Rounds', rounds);
        for (let number = 1; number <= rounds; number++) {
          const round = await playRound(settings, number, thinkInRound(number));
          // No replay holds so many rounds, and their notes would only fill the memory.
          if (number > MAX_ROUNDS) round.record.notes = undefined;
          played.push(round);
          advance();
        }
      };
      return Promise.race([playAll(), stopped]);
    });
    return { played, failure: null };
  } catch (error) {
    if (error instanceof InputError) return { played, failure: error };
    throw error;
  }
}
