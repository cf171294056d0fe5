// The `--bot NAME=COMMAND` option, and the running of the programs that it names as players.
import { Option } from 'commander';
import { InputError, quote } from '../core/common/input-error';
import type { Think } from '../core/match/bot-seat';
import { thinkBuiltIn } from '../core/match/duel';
import type { Player } from '../core/match/settings';
import { parseOutsideName } from '../core/outside/names';
import { failedAt, formatQuestion } from '../core/outside/protocol';
import { BotProcess, type Commands } from '../server/bot-process';

export const botOption = (): Option =>
  new Option('--bot <NAME=COMMAND>', 'name an outside bot; may be repeated').argParser(
    (text, all: string[] = []) => [...all, text],
  );

export const parseCommands = (texts: readonly string[] = []): Commands => new Map(texts.map(parseCommand));

function parseCommand(text: string): [name: string, command: string] {
  const [, name, command] = /^([^=]+)=(.*\S.*)$/s.exec(text) ?? [];
  if (name === undefined) throw new InputError(`--bot is ${quote(text)}; it must be NAME=COMMAND`);
  return [parseOutsideName('--bot', name), command];
}

export const hasOutsideSeat = (players: readonly Player[], commands: Commands): boolean =>
  players.some((player) => player.kind === 'bot' && commands.has(player.name));

/**
 * Starts a process for each seat that has an outside bot, runs `work`, and then stops them. A seat keeps its one
 * process throughout, so `work` must play its rounds one after another.
 */
export async function withOutsideSeats<Result>(
  players: readonly Player[],
  commands: Commands,
  work: (thinkInRound: (number: number | null) => Think) => Promise<Result>,
): Promise<Result> {
  const outsiders = players.map((player) => {
    const command = player.kind === 'bot' && commands.get(player.name);
    return command ? new BotProcess(player.name, command) : null;
  });
  try {
    return await work((number) => (question) => {
      const answer = outsiders[question.seat]?.ask(formatQuestion(question));
      return answer?.catch(failedAt(number, question)) ?? thinkBuiltIn(question);
    });
  } finally {
    for (const outsider of outsiders) outsider?.stop();
  }
}
