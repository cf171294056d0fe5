import type { Remote } from 'comlink';
import type { Command } from 'commander';
import { DEFAULT_DEPTH } from '../core/ai/plan';
import { DEPTH } from '../core/ai/tuning';
import { InputError } from '../core/common/input-error';
import { counted, formatCount } from '../core/common/words';
import type { Think } from '../core/match/bot-seat';
import { playRound } from '../core/match/duel';
import { DUEL_DEFAULTS, type DuelSettings, readDuel } from '../core/match/duel-options';
import type { PlayedRound } from '../core/match/play-with-sources';
import { createRecord, type MatchRecord } from '../core/match/record';
import { reportSeries } from '../core/match/report';
import { BOT_FORM, type MatchSettings, parseBot } from '../core/match/settings';
import { formatReplay } from '../core/replay/file';
import { MAX_ROUNDS } from '../core/replay/limits';
import { withinNoteLimit } from '../core/replay/notes';
import type { Commands } from '../server/bot-process';
import { type PoolOutcome, runPool } from '../workers/pool';
import { checkWritable, writeWhole } from './files';
import { interruptible } from './interruption';
import { BOT_HELP, rulesetOption, specialsOption } from './match-options';
import { clearProgress, complain, createProgress } from './output';
import { botOption, hasOutsideSeat, parseCommands, withOutsideSeats } from './outside-seats';
import { printSeries } from './series-report';
import { runOnThreads } from './threads';
import type { Jobs } from './worker';

interface Options {
  p1: string;
  p2: string;
  ruleset?: string;
  seed: string;
  rounds: string;
  depth: string;
  rows: string;
  specials?: string;
  save?: string;
  bot?: string[];
  json?: boolean;
}

export function addDuel(program: Command): void {
  program
    .command('duel')
    .description('play rounds between two bots, with no display')
    .requiredOption('--p1 <BOT>', `the first seat, as ${BOT_FORM}`)
    .requiredOption('--p2 <BOT>', 'the second seat')
    .addOption(rulesetOption())
    .option('--seed <TEXT>', 'any text of up to 200 characters', DUEL_DEFAULTS.seed)
    .option('--rounds <N>', 'independent rounds to play', '1')
    .option('--depth <N>', `move-depth cap, at most ${DEPTH.max}`, String(DEFAULT_DEPTH))
    .option('--rows <N>', 'starting rows: 5, 7 or 9', '7')
    .addOption(specialsOption())
    .option('--save <FILE>', `write the rounds, at most ${MAX_ROUNDS}, as one replay`)
    .addOption(botOption())
    .option('--json', 'print JSON')
    .addHelpText(
      'after',
      `${BOT_HELP}\nExample:\n  marbles duel --p1 "paper@300:h=3-x" --p2 paper@300 --seed demo --rounds 20`,
    )
    .action(run);
}

async function run(options: Options): Promise<void> {
  const commands = parseCommands(options.bot);
  const names = [...commands.keys()];
  const settings = readDuel(
    (ruleset) => [parseBot('--p1', options.p1, ruleset, names), parseBot('--p2', options.p2, ruleset, names)],
    options,
    '--',
  );
  const rounds = settings.series;
  if (options.save !== undefined) checkSavable(options.save, rounds);

  await interruptible(async (stopped) => {
    const { results: played, failure } = hasOutsideSeat(settings.players, commands)
      ? await playWithOutsideBots(settings, commands, stopped)
      : await runOnThreads(
          'Rounds',
          rounds,
          (jobs: Remote<Jobs>, index) => jobs.playRound(settings, index + 1),
          { stopped },
        );
    clearProgress();
    if (played.length > 0) deliver({ ...settings, series: played.length }, played, options);
    const cutShort = `Stopped after ${formatCount(played.length)} of ${counted(rounds, 'round')}`;
    if (failure !== null) throw new InputError(`${failure}. ${cutShort}`);
    if (played.length < rounds) complain(cutShort);
  });
}

/** An outside bot is one process, so its rounds are played one after another. */
function playWithOutsideBots(
  settings: DuelSettings,
  commands: Commands,
  stopped: Promise<unknown>,
): Promise<PoolOutcome<PlayedRound>> {
  const play = async (thinkInRound: (number: number) => Think, index: number): Promise<PlayedRound> => {
    const round = await playRound(settings, index + 1, thinkInRound(index + 1));
    // A series this long cannot be saved as a replay, so keeping the bot's notes would only fill the memory.
    if (index >= MAX_ROUNDS) round.record.notes = undefined;
    return round;
  };
  const onResult = createProgress('Rounds', settings.series);
  return withOutsideSeats(settings.players, commands, (thinkInRound) =>
    runPool([thinkInRound], settings.series, play, { stopped, onResult }),
  );
}

/**
 * Saves the series if asked to, and prints it. The save comes first, so that a closed output cannot prevent it, and the
 * results are printed even if the save fails.
 */
function deliver(settings: MatchSettings, played: PlayedRound[], { save, json = false }: Options): void {
  try {
    const records = played.map(({ record }) => record);
    if (save !== undefined) saveSeries(save, createRecord(settings, records));
  } finally {
    printSeries(reportSeries(settings, played), json);
  }
}

function saveSeries(path: string, record: MatchRecord): void {
  writeWhole(path, formatReplay(record));
  const [made, kept] = [record.rounds, withinNoteLimit(record.rounds)].map(
    (rounds) => rounds.flatMap(({ notes = [] }) => notes).length,
  );
  if (kept < made) complain(`The replay holds the first ${formatCount(kept)} of ${counted(made, 'note')}`);
}

/**
 * Throws if the series could not be saved. It is called before play, so that no long series is played in vain, and it
 * leaves an existing file as it is.
 */
function checkSavable(path: string, rounds: number): void {
  if (rounds > MAX_ROUNDS) {
    throw new InputError(
      `--save holds at most ${MAX_ROUNDS} rounds, the limit of a replay, but --rounds is ${rounds}`,
    );
  }
  checkWritable(path);
}
