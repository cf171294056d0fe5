// The `--bot` option, and the programs that it names in their seats.
import { Option } from 'commander';
import { findBot } from '../core/ai/roster';
import { InputError, messageOf, quote } from '../core/common/input-error';
import type { Think } from '../core/match/bot-seat';
import { thinkBuiltIn } from '../core/match/duel';
import { MAX_BOT_NAME_LENGTH, type Player } from '../core/match/settings';
import { formatBoard } from '../core/rules/notation';
import { OutsideBot } from './outside-bot';

/** By the bot's name. */
export type Commands = ReadonlyMap<string, string>;

export const botOption = (): Option =>
  new Option('--bot <NAME=COMMAND>', 'name an outside bot; may be repeated').argParser(
    (text, all: string[] = []) => [...all, text],
  );

export const parseCommands = (texts: readonly string[] = []): Commands => new Map(texts.map(parseCommand));

function parseCommand(text: string): [name: string, command: string] {
  const [, name, command] = /^([^=@]+)=(.*\S.*)$/s.exec(text) ?? [];
  if (name === undefined || name.length > MAX_BOT_NAME_LENGTH) {
    throw new InputError(
      `--bot is ${quote(text)}; it must be NAME=COMMAND, with a name of up to ${MAX_BOT_NAME_LENGTH} characters and no "@"`,
    );
  }
  if (findBot(name.trim().toLowerCase()))
    throw new InputError(`--bot names ${quote(name)}, which is built in; choose another name`);
  return [name.trim(), command];
}

/** Each outside seat is one process for as long as `work` takes, so its rounds must be played in turn. */
export async function withOutsideSeats<Result>(
  players: readonly Player[],
  commands: Commands,
  work: (thinkInRound: (number: number) => Think) => Promise<Result>,
): Promise<Result> {
  const outsiders = players.map((player) => {
    const command = player.kind === 'bot' && commands.get(player.name);
    return command ? new OutsideBot(player.name, command) : null;
  });
  try {
    return await work((number) => (question) => {
      const { seat, view } = question;
      const locate = (error: unknown): never => {
        const place = `round ${number}, tick ${view.tick}, board "${formatBoard(view.board)}"`;
        throw new InputError(`${messageOf(error)} (${place})`);
      };
      return outsiders[seat]?.ask(view).catch(locate) ?? thinkBuiltIn(question);
    });
  } finally {
    for (const outsider of outsiders) outsider?.stop();
  }
}
