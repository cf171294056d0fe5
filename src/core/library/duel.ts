// The library's `duel`, in which a program can pass its own bots as objects.

import type { Plan } from '../ai/view';
import { InputError, messageOf, quote } from '../common/input-error';
import { checkOptionNames } from '../common/parse';
import type { Question } from '../match/bot-seat';
import { playRound, thinkBuiltIn } from '../match/duel';
import { DUEL_DEFAULTS, readDuel } from '../match/duel-options';
import type { PlayedRound } from '../match/play-with-sources';
import { type Report, reportSeries } from '../match/report';
import { type Bot, OUTSIDE_PACE, parseBot } from '../match/settings';
import { parseOutsideName } from '../outside/names';
import { ANSWER_FORM, botFailure, failedAt, readAnswer, type View, viewOf } from '../outside/protocol';
import type { StartingRows } from '../rules/round';
import type { Ruleset } from '../rules/ruleset';
import type { Special } from '../rules/specials';

/**
 * A bot's keys, from L, R, U, D and T, as a plain string or as an answer of the bot protocol. An empty string of keys
 * waits for one step.
 */
export type Reply = string | { keys: string; note?: string };

export interface OwnBot {
  name: string;
  /** The step delay in milliseconds, from 50 to 2000; 300 if left out. */
  stepMs?: number;
  /** The pause before the first key and after each clear, in milliseconds from 0 to 10,000; 0 if left out. */
  pauseMs?: number;
  plan(view: View): Reply | Promise<Reply>;
}

export interface DuelOptions {
  /** A built-in bot, such as "paper@300:h=3-x", or your own. */
  p1: string | OwnBot;
  p2: string | OwnBot;
  ruleset?: Ruleset;
  seed?: string;
  rounds?: number;
  depth?: number;
  rows?: StartingRows;
  specials?: readonly Special[];
}

function seatBot(label: string, seat: string | OwnBot, ruleset: Ruleset): Bot {
  if (typeof seat === 'string') return parseBot(label, seat, ruleset);
  if (typeof seat?.name !== 'string' || typeof seat.plan !== 'function')
    throw new InputError(
      `${label} must be a bot's text, such as "paper@300", or an object with a name and a plan(view)`,
    );
  const { stepMs = OUTSIDE_PACE.stepMs, pauseMs = OUTSIDE_PACE.pauseMs } = seat;
  const name = parseOutsideName(label, seat.name);
  return parseBot(label, `${name}@${stepMs},${pauseMs}`, ruleset, [name]);
}

async function ask(bot: OwnBot, question: Question): Promise<Plan> {
  let reply: Reply;
  try {
    reply = await bot.plan(viewOf(question));
  } catch (error) {
    throw botFailure(bot.name, `threw ${quote(messageOf(error))}`, error);
  }
  const plan = readAnswer(typeof reply === 'string' ? { keys: reply } : reply);
  if (plan !== null) return plan;
  throw botFailure(
    bot.name,
    `answered ${quote(String(reply instanceof Object ? JSON.stringify(reply) : reply))}; ${ANSWER_FORM}`,
  );
}

/** Plays the rounds one after another, and reports as `marbles duel --json` does. */
export async function duel(options: DuelOptions): Promise<Report> {
  checkOptionNames(options, ['p1', 'p2', ...Object.keys(DUEL_DEFAULTS)]);
  const { p1, p2, specials = [], ...rest } = options;
  const readBots = (ruleset: Ruleset): [Bot, Bot] => [seatBot('p1', p1, ruleset), seatBot('p2', p2, ruleset)];
  const settings = readDuel(readBots, { ...rest, specials: String(specials) || undefined });
  const played: PlayedRound[] = [];
  for (let number = 1; number <= settings.series; number++) {
    const think = (question: Question): Plan | Promise<Plan> => {
      const seat = [p1, p2][question.seat];
      return typeof seat === 'string'
        ? thinkBuiltIn(question)
        : ask(seat, question).catch(failedAt(number, question));
    };
    played.push(await playRound(settings, number, think));
  }
  return reportSeries(settings, played);
}
