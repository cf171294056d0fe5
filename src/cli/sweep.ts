import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import type { Remote } from 'comlink';
import { type Command, Option } from 'commander';
import { NO_BOARD, readLine } from '../core/ai/board-lines';
import { describePlayingOn } from '../core/ai/tuning';
import { InputError, quote } from '../core/common/input-error';
import { counted, formatCount } from '../core/common/words';
import type { Think } from '../core/match/bot-seat';
import { BOT_FORM, formatPlayer } from '../core/match/settings';
import { describeBytes } from '../core/replay/limits';
import type { Board } from '../core/rules/board';
import { formatSvg } from '../core/sweep/chart';
import { formatCsv } from '../core/sweep/csv';
import {
  type Design,
  type Fields,
  MAX_BY_VALUES,
  MAX_SWEPT_ROUNDS,
  MAX_VALUES,
  readDesign,
  USUAL_ROUNDS,
} from '../core/sweep/design';
import { type Findings, findingsOf } from '../core/sweep/findings';
import { runTrial } from '../core/sweep/run-trial';
import { MAX_SEARCHES, type Trial, type TrialResult, trialsOf } from '../core/sweep/trials';
import { describeDesign, describeMethod, tableOf } from '../core/sweep/words';
import type { Commands } from '../server/bot-process';
import { type PoolOutcome, runPool } from '../workers/pool';
import { checkWritable, readFileUpTo, writeWhole } from './files';
import { interruptible } from './interruption';
import { BOT_HELP, rulesetOption, specialsOption } from './match-options';
import { clearProgress, complain, createProgress, printJson, printTable } from './output';
import { botOption, hasOutsideSeat, parseCommands, withOutsideSeats } from './outside-seats';
import { runOnThreads } from './threads';
import type { Jobs } from './worker';

const OWN_BOARDS = resolve(fileURLToPath(import.meta.url), '../../../assets/positions.jsonl');
const MAX_BOARDS_BYTES = 4 * 1024 * 1024;

interface Options extends Omit<Fields, 'by-values'> {
  byValues?: string;
  bot?: string[];
  csv?: boolean;
  json?: boolean;
  svg?: string;
}

export function addSweep(program: Command): void {
  program
    .command('sweep')
    .description('vary a bot’s delay, depth cap or heuristic, and tabulate and plot what it does')
    .requiredOption('--vary <WHAT>', 'delay, depth, heuristic or weight')
    .requiredOption('--values <A,B,...>', `up to ${MAX_VALUES}; put semicolons between formulas`)
    .option('--by <WHAT>', 'a second thing to vary, with a line in the plot for each of its values')
    .option('--by-values <A,B,...>', `up to ${MAX_BY_VALUES}`)
    .requiredOption('--p1 <BOT>', `the bot to vary, as ${BOT_FORM}`)
    .option('--p2 <BOT>', 'play rounds against this bot, for the win rate')
    .option(
      '--rounds <N>',
      `at each value (default: ${USUAL_ROUNDS}); ${formatCount(MAX_SWEPT_ROUNDS)} in all at most`,
    )
    .addOption(rulesetOption())
    .option('--seed <TEXT>', 'for the rounds (default: "duel")')
    .option('--rows <N>', 'starting rows: 5, 7 or 9 (default: 7)')
    .addOption(specialsOption())
    .option(
      '--boards <FILE>',
      `or search these boards, one a line; ${formatCount(MAX_SEARCHES)} searches in all at most`,
    )
    .addOption(botOption())
    .addOption(new Option('--csv', 'print CSV').conflicts('json'))
    .option('--json', 'print JSON')
    .option('--svg <FILE>', 'write the plot')
    .addHelpText(
      'after',
      `${BOT_HELP}\nExamples:\n  marbles sweep --vary delay --values 300,600,900 --p1 exact --p2 novice\n` +
        '  marbles sweep --vary delay --values 300,600 --by depth --by-values 3,15 --p1 paper --p2 novice\n' +
        '  marbles sweep --vary heuristic --values "25-5*x;d" --p1 paper --boards boards.txt --svg plot.svg\n' +
        `\nThe game's own 400 boards are in ${OWN_BOARDS}`,
    )
    .action(run);
}

async function readBoards(path: string): Promise<Board[]> {
  const bytes = await readFileUpTo(path, MAX_BOARDS_BYTES);
  if (bytes.length > MAX_BOARDS_BYTES)
    throw new InputError(
      `${quote(path)} is too large; a file of boards has at most ${describeBytes(MAX_BOARDS_BYTES)}`,
    );
  const boards = legacyHookDecode(bytes)
    .split(/\r\n?|\n/)
    .flatMap((line, index) => readLine(line, index + 1));
  if (boards.length === 0) throw new InputError(NO_BOARD);
  return boards;
}

/** An outside bot is one process, so its trials are run one after another. */
function runTrials(
  design: Design,
  trials: readonly Trial[],
  commands: Commands,
  stopped: Promise<unknown>,
): Promise<PoolOutcome<TrialResult[]>> {
  const [label, players] =
    design.boards === null ? ['Rounds', [design.bot, design.rival]] : ['Boards', [design.bot]];
  if (!hasOutsideSeat(players, commands))
    return runOnThreads(label, trials.length, (jobs: Remote<Jobs>, index) => jobs.runTrial(trials[index]), {
      stopped,
    });
  const runOne = (thinkInRound: (number: number | null) => Think, index: number): Promise<TrialResult[]> => {
    const trial = trials[index];
    return runTrial(trial, thinkInRound(trial.kind === 'round' ? trial.number : null));
  };
  const onResult = createProgress(label, trials.length);
  return withOutsideSeats(players, commands, (thinkInRound) =>
    runPool([thinkInRound], trials.length, runOne, { stopped, onResult }),
  );
}

async function run(options: Options): Promise<void> {
  const commands = parseCommands(options.bot);
  const design = readDesign({ ...options, 'by-values': options.byValues }, '--', [...commands.keys()]);
  const trials = trialsOf(design, design.boards === null ? [] : await readBoards(design.boards));
  if (options.svg !== undefined) checkPlotFile(options.svg, design.boards);
  await interruptible(async (stopped) => {
    const { results, failure } = await runTrials(design, trials, commands, stopped);
    const findings = findingsOf(design, results.flat());
    clearProgress();
    if (findings !== null) deliver(findings, options);
    const [tried, meant] = [findings?.tried ?? 0, design.boards === null ? design.rounds : trials.length];
    const cutShort = `Stopped after ${formatCount(tried)} of ${counted(meant, trials[0].kind)} at each value`;
    if (failure !== null) throw new InputError(`${failure}. ${cutShort}`);
    if (tried < meant) complain(cutShort);
  });
}

function checkPlotFile(path: string, boardsPath: string | null): void {
  if (boardsPath !== null && resolve(path) === resolve(boardsPath))
    throw new InputError(`--svg would write over the boards in ${quote(path)}; choose another file`);
  checkWritable(path);
}

/** Writes the plot if asked to, and prints the findings even if the plot cannot be saved. */
function deliver(findings: Findings, options: Options): void {
  try {
    if (options.svg !== undefined) writeWhole(options.svg, formatSvg(findings));
  } finally {
    print(findings, options);
  }
}

function print(findings: Findings, { csv, json }: Options): void {
  const { vary, by, rival, seed, ruleset } = findings.design;
  if (csv) process.stdout.write(formatCsv(findings));
  else if (json)
    printJson({
      vary,
      ...(by !== null && { by }),
      ...(findings.kind === 'rounds' && { rival: formatPlayer(rival), seed }),
      ...(ruleset === 'quick' && { ruleset }),
      rows: findings.rows,
    });
  else {
    console.error(`${describeDesign(findings.design)}. ${describeMethod(findings).join(' ')}`);
    printTable(tableOf(findings));
  }
  if (findings.kind === 'rounds' && findings.fault !== undefined) complain(describePlayingOn(findings.fault));
}
