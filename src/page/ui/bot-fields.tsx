import type { JSX } from 'preact';
import { BOTS, findBot, LEVELS } from '../../core/ai/roster';
import { type Bot, type MatchSettings, PAUSE_MS, parseBot, STEP_MS } from '../../core/match/settings';
import { describeKeyRate } from '../../core/rating/clear-time';
import type { Ruleset } from '../../core/rules/ruleset';
import { outsideBots } from '../platform/outside-bots/roster';
import { type FieldProps, Select, Slider } from './fields';

const LEVEL_NAMES = LEVELS.map(({ name }) => name);
/** The built-in bots that are not levels of the ladder. */
export const PLAIN_NAMES = BOTS.map(({ name }) => name).filter((name) => !LEVEL_NAMES.includes(name));
export const BOT_NAMES = [...LEVEL_NAMES, ...PLAIN_NAMES];

export function describeBot(name: string): string {
  const title = findBot(name)?.title ?? name;
  return LEVEL_NAMES.includes(name) ? `Level ${LEVEL_NAMES.indexOf(name) + 1}: ${title}` : title;
}

/** What the pace that a bot really has depends on, apart from the bot. */
type PaceRules = Pick<MatchSettings, 'ruleset'> & Partial<Pick<MatchSettings, 'depth'>>;

/**
 * One notch of the step delay is one tick, so that each notch changes the pace. The number is rounded down in its
 * last digit, so that the top notch cannot fall just past the slider's end and be lost.
 */
const NOTCH_MS = 16.666666666666664;

export function PauseSlider({ label, value: bot, onChange }: FieldProps<Bot>): JSX.Element {
  const value = bot.pauseMs;
  const text = `${value / 1000} s`;
  const set = (pauseMs: number): void => onChange({ ...bot, pauseMs });
  return <Slider {...{ label, value, text }} range={PAUSE_MS} step={50} stride={2} onChange={set} />;
}

interface PaceProps extends Omit<FieldProps<Bot>, 'label'> {
  rules: PaceRules;
  /** The labels of the step delay and of the pause. */
  labels?: readonly [string, string];
  /** The bot's name, where the labels need it to tell two bots apart. */
  whose?: string;
  /** A step delay to point at. */
  mark?: number;
}

/** A bot's step delay and pause, with the pace that they give together. */
export function PaceFields(props: PaceProps): JSX.Element {
  const { value: bot, onChange, rules, labels = ['Step delay', 'Thinking pause'], whose, mark } = props;
  const [stepLabel, pauseLabel] = labels.map((label) => (whose === undefined ? label : `${label}, ${whose}`));
  return (
    <>
      <Slider
        label={stepLabel}
        value={bot.stepMs}
        text={`${bot.stepMs} ms · ${describeKeyRate(bot, rules.ruleset, rules.depth)}`}
        range={STEP_MS}
        step={NOTCH_MS}
        stride={3}
        mark={mark}
        onChange={(ms) => onChange({ ...bot, stepMs: Math.round(ms) })}
      />
      <PauseSlider label={pauseLabel} value={bot} onChange={onChange} />
    </>
  );
}

/** A list of bots. Picking one also resets the step delay and the pause to that bot's own. */
export function BotSelect({
  label,
  value,
  onChange,
  names,
  ruleset,
}: FieldProps<Bot> & { names: string[]; ruleset: Ruleset }): JSX.Element {
  const pick = (chosen: string): void => onChange(parseBot(label, chosen, ruleset, outsideBots.value));
  return <Select label={label} value={value.name} options={names} describe={describeBot} onChange={pick} />;
}
