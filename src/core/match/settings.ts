import { DEFAULT_DEPTH, MAX_DEPTH } from '../ai/plan';
import { BOTS, findBot } from '../ai/roster';
import { InputError, quote } from '../common/input-error';
import type { Range } from '../common/range';
import { type RoundOptions, STARTING_ROWS, type StartingRows } from '../rules/round';

export interface Bot {
  readonly kind: 'bot';
  readonly name: string;
  readonly stepMs: number;
  readonly pauseMs: number;
}

export type Player = { readonly kind: 'human' } | Bot;
export type Players = readonly [Player, Player];
export const HUMAN: Player = { kind: 'human' };

export interface MatchSettings extends RoundOptions {
  players: Players;
  /** The bots' move-depth cap. */
  depth: number;
  /** Round wins that take the match. */
  wins: number;
  /** If set, exactly this many rounds are played, whatever the score. */
  series: number | null;
}

export const STEP_MS: Range = { min: 50, max: 2000 };
export const PAUSE_MS: Range = { min: 0, max: 10_000 };
export const DEPTH: Range = { min: 1, max: MAX_DEPTH };
export const WINS: Range = { min: 1, max: 3 };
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
    rows: 7,
    depth: DEFAULT_DEPTH,
    wins: 2,
    series: null,
    goal: { kind: 'versus' },
    specials: [[], []],
    ...rest,
  };
}

// Each parser takes the label that its value has where the person typed it, to name it in the message.

export function parseWhole(label: string, text: string, { min, max }: Range): number {
  if (/^\d+$/.test(text.trim()) && Number(text) >= min && Number(text) <= max) return Number(text);
  throw new InputError(`${label} is ${quote(text)}; it must be a whole number from ${min} to ${max}`);
}

export function parseChoice<Choice extends string | number>(
  label: string,
  text: string,
  choices: readonly Choice[],
): Choice {
  const choice = choices.find((candidate) => String(candidate) === text.trim().toLowerCase());
  if (choice !== undefined) return choice;
  throw new InputError(`${label} is ${quote(text)}; it must be one of ${choices.join(', ')}`);
}

export const parseRows = (label: string, text: string): StartingRows =>
  parseChoice(label, text, STARTING_ROWS);

export const countCharacters = (text: string): number => Array.from(text.normalize()).length;

/** A typed seed without what cannot be seen, so that two that look the same are the same. */
export const tidySeed = (typed: string): string =>
  typed
    .replace(/[\u00ad\u200b\u2060\ufeff\p{Bidi_Control}]/gu, '')
    .replace(/\s+/g, ' ')
    .trim()
    .normalize();

export function parseSeed(label: string, text: string): string {
  const length = countCharacters(text);
  if (length <= MAX_SEED_LENGTH) return text;
  throw new InputError(`${label} is ${length} characters long; a seed has at most ${MAX_SEED_LENGTH}`);
}

const OUTSIDE_PACE = { stepMs: 300, pauseMs: 0 };

/** Reads `NAME[@MS[,PAUSE]]`, where NAME is a built-in bot or one of `otherNames`. */
export function parseBot(label: string, text: string, otherNames: readonly string[] = []): Bot {
  const [, typed, step, pause] = /^([^@]*)(?:@([^,]*)(?:,(.*))?)?$/s.exec(text) ?? ['', text];
  const name = otherNames.includes(typed.trim()) ? typed.trim() : typed.trim().toLowerCase();
  const pace = otherNames.includes(name) ? OUTSIDE_PACE : findBot(name);
  if (pace === undefined) {
    const names = [...otherNames, ...BOTS.map((bot) => bot.name)].join(', ');
    throw new InputError(
      `${label} is ${quote(text)}; it must be NAME[@MS[,PAUSE]], with NAME one of ${names}`,
    );
  }
  return {
    kind: 'bot',
    name,
    stepMs: step === undefined ? pace.stepMs : parseWhole(`The step delay of ${label}`, step, STEP_MS),
    pauseMs: pause === undefined ? pace.pauseMs : parseWhole(`The pause of ${label}`, pause, PAUSE_MS),
  };
}

/** A built-in bot written in the source, such as `bot('paper@300')`. */
export const bot = (text: string): Bot => parseBot('The bot', text);

export function parsePlayer(label: string, text: string): Player {
  const player = parseBot(label, text.toLowerCase(), ['human']);
  if (player.name !== 'human') return player;
  if (text.includes('@')) throw new InputError(`${label} is ${quote(text)}; only a bot has a step delay`);
  return HUMAN;
}

export function formatPlayer(player: Player): string {
  if (player.kind === 'human') return 'human';
  const pause = player.pauseMs === 0 && !findBot(player.name)?.pauseMs ? '' : `,${player.pauseMs}`;
  return `${player.name}@${player.stepMs}${pause}`;
}

export const playerTitle = (player: Player): string =>
  player.kind === 'human' ? 'Human' : (findBot(player.name)?.title ?? player.name);
