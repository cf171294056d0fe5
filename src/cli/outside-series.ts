import { InputError, messageOf } from '../core/common/input-error';
import type { Think } from '../core/match/bot-seat';
import { type PlayedRound, playRound, thinkBuiltIn } from '../core/match/duel';
import type { MatchSettings } from '../core/match/settings';
import { formatBoard } from '../core/rules/notation';
import { createProgress } from './output';
import { OutsideBot } from './outside-bot';

/**
 * Each outside seat is one process for the whole series, so its rounds are played in turn.
 * It ends early, with the rounds finished so far, when a bot fails or `stopped` settles.
 */
export async function playOutside(
  settings: MatchSettings,
  rounds: number,
  commands: ReadonlyMap<string, string>,
  stopped: Promise<unknown>,
): Promise<{ played: PlayedRound[]; failure: InputError | null }> {
  const outsiders = settings.players.map((player) => {
    const command = player.kind === 'bot' && commands.get(player.name);
    return command ? new OutsideBot(player.name, command) : null;
  });
  const played: PlayedRound[] = [];
  const think: Think = (question) => {
    const { seat, view } = question;
    const locate = (error: unknown): never => {
      const place = `round ${played.length + 1}, tick ${view.tick}, board "${formatBoard(view.board)}"`;
      throw new InputError(`${messageOf(error)} (${place})`);
    };
    return outsiders[seat]?.ask(view).catch(locate) ?? thinkBuiltIn(question);
  };
  const playAll = async (): Promise<void> => {
    const advance = createProgress('Rounds', rounds);
    while (played.length < rounds) {
      played.push(await playRound(settings, played.length + 1, think));
      advance();
    }
  };
  try {
    await Promise.race([playAll(), stopped]);
    return { played, failure: null };
  } catch (error) {
    if (error instanceof InputError) return { played, failure: error };
    throw error;
  } finally {
    for (const outsider of outsiders) outsider?.stop();
  }
}
