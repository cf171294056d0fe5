import type { Command } from 'commander';
import { InputError } from '../../core/common/input-error';
import { parseChoice } from '../../core/common/parse';
import { seatOf } from '../../core/match/record';
import {
  BOT_FORM,
  type Bot,
  formatPlayer,
  parseBot,
  parseRuleset,
  parseSeed,
} from '../../core/match/settings';
import { evenOpponent } from '../../core/rating/opponent';
import { intervalOf, roundDelay, type Skill } from '../../core/rating/scale';
import { placeOnLadder } from '../../core/rating/words';
import type { Ruleset } from '../../core/rules/ruleset';
import type { Commands } from '../../server/bot-process';
import { runPool } from '../../workers/pool';
import { interruptible } from '../interruption';
import { rulesetOption } from '../match-options';
import { clearProgress, createProgress, printJson, printTable } from '../output';
import { botOption, parseCommands, withOutsideSeats } from '../outside-seats';
import { requireAll } from '../threads';
import { type PlayBatch, playBatchOnThreads, rateBot } from './rate-bot';
import { rateSeat } from './rate-seat';
import { playRatedRound } from './rated-rounds';

interface Options {
  bot?: string[];
  ruleset?: string;
  seed?: string;
  seat?: string;
  replay?: string[];
  json?: boolean;
}

export function addRate(program: Command): void {
  program
    .command('rate')
    .description('find the even delay of a bot, or of a seat in some replays')
    .argument('[BOT]', `as ${BOT_FORM}; it is played against the paper’s A*`)
    .addOption(botOption().conflicts(['seat', 'replay']))
    .addOption(rulesetOption())
    .option('--seed <TEXT>', 'for the bot’s rounds (default: "rate")')
    .option('--seat <N>', '1 or 2: rate that seat of the replays')
    .option('--replay <FILE...>', 'replay files or links, oldest first')
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      '\nThe even delay is the step delay at which the paper’s A* wins half its rounds. Lower is stronger.\n' +
        '\nExample:\n  marbles rate exact@400\n  marbles rate --seat 1 --replay monday.json tuesday.json',
    )
    .action(run);
}

async function run(botText: string | undefined, options: Options): Promise<void> {
  const { seat, replay, seed, json = false } = options;
  if (replay !== undefined && options.ruleset !== undefined)
    throw new InputError('--ruleset goes with a BOT; each replay says which rule set it was played under');
  if (botText === undefined && seat !== undefined && replay !== undefined && seed === undefined)
    return report(await rateSeat(replay, seatOf(parseChoice('--seat', seat, [1, 2] as const))), json);
  if (botText === undefined || seat !== undefined || replay !== undefined)
    throw new InputError('rate takes either a BOT, which may have a --seed, or both --seat and --replay');
  const commands = parseCommands(options.bot);
  const ruleset = parseRuleset('--ruleset', options.ruleset ?? 'classic');
  const subject = parseBot('The bot', botText, ruleset, [...commands.keys()]);
  const rated = async (playBatch: PlayBatch): Promise<void> =>
    report(await rateBot(playBatch, ruleset, parseSeed('--seed', seed ?? 'rate')), json);
  await (commands.has(subject.name)
    ? inTurn(subject, ruleset, commands, rated)
    : rated(playBatchOnThreads(subject, ruleset)));
}

/**
 * Gives `work` a `PlayBatch` that plays one round at a time, because an outside bot is a single process. That process
 * is ended afterwards, even after a Ctrl-C.
 */
function inTurn(
  subject: Bot,
  ruleset: Ruleset,
  commands: Commands,
  work: (playBatch: PlayBatch) => Promise<void>,
): Promise<void> {
  return interruptible((stopped) =>
    withOutsideSeats([subject], commands, async (thinkInRound) => {
      let roundsPlayed = 0;
      const playBatch: PlayBatch = (opponent, seeds, label) =>
        runPool(
          [thinkInRound],
          seeds.length,
          (think, index) => playRatedRound(subject, opponent, ruleset, seeds[index], think(++roundsPlayed)),
          { onResult: createProgress(label, seeds.length) },
        ).then(requireAll);
      await Promise.race([work(playBatch), stopped]).finally(clearProgress);
    }),
  );
}

function report(skill: Skill, json: boolean): void {
  const [evenMs, interval] = [roundDelay(skill.evenMs), intervalOf(skill)];
  const opponent = formatPlayer(evenOpponent(skill));
  const isQuick = skill.ruleset === 'quick';
  if (json) printJson({ evenMs, interval, opponent, ...(isQuick && { ruleset: skill.ruleset }) });
  else
    printTable([
      ['even delay', `${evenMs} ms`],
      ['95% interval', `${interval.join(' to ')} ms`],
      ['on the ladder', placeOnLadder(skill)],
      ['even opponent', opponent],
      ...(isQuick ? [['ruleset', skill.ruleset]] : []),
    ]);
}
