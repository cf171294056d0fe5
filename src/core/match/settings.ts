import { DEFAULT_DEPTH } from '../ai/plan';
import { BOTS, findBot, ownPace, type Pace } from '../ai/roster';
import { formatTuning, parseTuning, type Tuning } from '../ai/tuning';
import { InputError, quote } from '../common/input-error';
import { parseChoice, parseWhole, type RawValue } from '../common/parse';
import type { Range } from '../common/range';
import { type RoundOptions, STARTING_ROWS, type StartingRows } from '../rules/round';
import { RULESETS, type Ruleset } from '../rules/ruleset';
import { SPECIALS, type Special } from '../rules/specials';

export interface Bot extends Pace, Tuning {
  readonly kind: 'bot';
  readonly name: string;
}

interface Human {
  readonly kind: 'human';
  /** A player has a name in an online match, and in a replay that they have shared. */
  readonly name?: string;
}

export type Player = Human | Bot;
export type Players = readonly [Player, Player];
export const HUMAN: Player = { kind: 'human' };
export const personNamed = (name: string): Player => (name === '' ? HUMAN : { kind: 'human', name });

export interface MatchSettings extends RoundOptions {
  players: Players;
  /** The move-depth cap of each bot that has none of its own. */
  depth: number;
  /** How many rounds a seat must win to take the match. */
  wins: number;
  /** If set, exactly this many rounds are played, whatever the score. */
  series: number | null;
}

/** The rules that players can choose for a match. They are the same for both seats. */
export interface Rules {
  ruleset: Ruleset;
  rows: StartingRows;
  wins: number;
  specials: Special[];
}

export const STEP_MS: Range = { min: 50, max: 2000 };
export const PAUSE_MS: Range = { min: 0, max: 10_000 };
export const WINS: Range = { min: 1, max: 3 };
export const SPEED: Range = { min: 0.25, max: 16 };
export const MAX_SEED_LENGTH = 200;
export const MAX_BOT_NAME_LENGTH = 40;

export function createSettings(
  seed: string,
  players: Players,
  rest: Partial<MatchSettings> = {},
): MatchSettings {
  return {
    seed,
    players,
    ruleset: 'classic',
    rows: 7,
    depth: DEFAULT_DEPTH,
    wins: 2,
    series: null,
    goal: { kind: 'versus' },
    specials: [[], []],
    ...rest,
  };
}

/** The lowest move-depth cap that a bot in the match has. */
export const lowestDepth = ({ players, depth }: Pick<MatchSettings, 'players' | 'depth'>): number =>
  Math.min(
    ...players.map((player) => (player.kind === 'bot' ? (player.depth ?? depth) : Number.POSITIVE_INFINITY)),
  );

export const parseRows = (label: string, typed: RawValue): StartingRows =>
  parseChoice(label, typed, STARTING_ROWS);

export const parseRuleset = (label: string, typed: RawValue): Ruleset => parseChoice(label, typed, RULESETS);

/** Reads the names of special marbles, separated by commas, or "all" or "none". */
export function parseSpecials(label: string, text: string): Special[] {
  const named = text.split(',').map((name) => parseChoice(label, name, [...SPECIALS, 'all', 'none']));
  return SPECIALS.filter((special) => named.includes(special) || named.includes('all'));
}

export const countCharacters = (text: string): number => Array.from(text.normalize()).length;

/** Removes invisible characters and extra spaces from a typed seed, so that seeds which look the same are the same. */
export const tidySeed = (typed: string): string =>
  typed
    .replace(/[\u00ad\u200b\u2060\ufeff\p{Bidi_Control}]/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize();

/** The length is in UTF-16 code units, which is how a text field counts. */
export const MAX_PLAYER_NAME_LENGTH = 20;

/** Tidies a typed name for display: one line of limited length, with no invisible characters. */
export const tidyName = (typed: string): string =>
  tidySeed(
    tidySeed(typed)
      .slice(0, MAX_PLAYER_NAME_LENGTH)
      .replace(/[\p{Cc}\p{Cs}]/gu, ''),
  );

export function parseSeed(label: string, text: string): string {
  const length = countCharacters(text);
  if (length <= MAX_SEED_LENGTH) return text;
  throw new InputError(`${label} is ${length} characters long; a seed has at most ${MAX_SEED_LENGTH}`);
}

/** The default step delay and pause of an outside bot. */
export const OUTSIDE_PACE = { stepMs: 300, pauseMs: 0 };

export const BOT_FORM = 'NAME[@MS[,PAUSE]][:OPTION=VALUE]...';

export class UnknownBot extends InputError {}

/**
 * Reads a bot that is written as BOT_FORM, where NAME is a built-in bot or one of `otherNames`. A bot that is written
 * with no pace gets its own pace under the rule set.
 */
export function parseBot(
  label: string,
  text: string,
  ruleset: Ruleset,
  otherNames: readonly string[] = [],
): Bot {
  // An outside bot's name may hold a colon, though never "@" or "=".
  const [head, ...options] = text.split(/:(?=[^:@]*=)/);
  const [, typed, step, pause] = /^([^@]*)(?:@([^,:]*)(?:,([^:]*))?)?$/s.exec(head) ?? ['', head];
  const name = otherNames.includes(typed.trim()) ? typed.trim() : typed.trim().toLowerCase();
  const profile = findBot(name);
  const pace = otherNames.includes(name) ? OUTSIDE_PACE : profile && ownPace(profile, ruleset);
  if (pace === undefined) {
    const names = [...otherNames, ...BOTS.map((bot) => bot.name)].join(', ');
    throw new UnknownBot(
      `${label} is ${quote(text)}; it must be ${BOT_FORM}, with NAME one of ${names}, and OPTION h, depth or weight`,
    );
  }
  return {
    kind: 'bot',
    name,
    stepMs: step === undefined ? pace.stepMs : parseWhole(`The step delay of ${label}`, step, STEP_MS),
    pauseMs: pause === undefined ? pace.pauseMs : parseWhole(`The pause of ${label}`, pause, PAUSE_MS),
    ...parseTuning(label, name, options),
  };
}

/** Shorthand for naming a built-in bot in source code, such as `bot('paper@300')`. */
export const bot = (text: string, ruleset: Ruleset = 'classic'): Bot => parseBot('The bot', text, ruleset);

export function parsePlayer(
  label: string,
  text: string,
  ruleset: Ruleset,
  otherNames: readonly string[] = [],
): Player {
  if (/^\s*human\s*[@:]/i.test(text))
    throw new InputError(`${label} is ${quote(text)}; only a bot has a step delay or options`);
  const player = parseBot(label, text, ruleset, ['human', ...otherNames]);
  return player.name === 'human' ? HUMAN : player;
}

export function formatPlayer(player: Player): string {
  if (player.kind === 'human') return 'human';
  const pause = player.pauseMs === 0 && !findBot(player.name)?.pauseMs ? '' : `,${player.pauseMs}`;
  return `${player.name}@${player.stepMs}${pause}${formatTuning(player)}`;
}

export const playerTitle = (player: Player): string =>
  player.kind === 'human' ? (player.name ?? 'Human') : (findBot(player.name)?.title ?? player.name);
