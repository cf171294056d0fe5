import type { JSX } from 'preact';
import { BOTS, findBot, LEVELS } from '../../core/ai/roster';
import { type Bot, PAUSE_MS, parseBot, STEP_MS } from '../../core/match/settings';
import { msToTicks, TICKS_PER_SECOND } from '../../core/rules/timing';
import { outsideBots } from '../platform/outside-bots/roster';
import { type FieldProps, Select, Slider } from './fields';

const LEVEL_NAMES = LEVELS.map(({ name }) => name);
export const BOT_NAMES = [
  ...LEVEL_NAMES,
  ...BOTS.map(({ name }) => name).filter((name) => !LEVEL_NAMES.includes(name)),
];

export function describeBot(name: string): string {
  const title = findBot(name)?.title ?? name;
  return LEVEL_NAMES.includes(name) ? `Level ${LEVEL_NAMES.indexOf(name) + 1}: ${title}` : title;
}

/** The speed is worked out from the delay in whole ticks, which is how it is really played. */
const keysASecond = (stepMs: number): string => `${(TICKS_PER_SECOND / msToTicks(stepMs)).toFixed(1)} keys/s`;

export function StepSlider({
  label,
  value: bot,
  onChange,
  mark,
}: FieldProps<Bot> & { mark?: number }): JSX.Element {
  const value = bot.stepMs;
  const text = `${value} ms · ${keysASecond(value)}`;
  const set = (stepMs: number): void => onChange({ ...bot, stepMs });
  return <Slider {...{ label, value, text, mark }} range={STEP_MS} step={10} stride={5} onChange={set} />;
}

export function PauseSlider({ label, value: bot, onChange }: FieldProps<Bot>): JSX.Element {
  const value = bot.pauseMs;
  const text = `${value / 1000} s`;
  const set = (pauseMs: number): void => onChange({ ...bot, pauseMs });
  return <Slider {...{ label, value, text }} range={PAUSE_MS} step={50} stride={2} onChange={set} />;
}

/** A list of bots. Picking one also resets the step delay and the pause to that bot's own. */
export function BotSelect({
  label,
  value,
  onChange,
  names,
}: FieldProps<Bot> & { names: string[] }): JSX.Element {
  const pick = (chosen: string): void => onChange(parseBot(label, chosen, outsideBots.value));
  return <Select label={label} value={value.name} options={names} describe={describeBot} onChange={pick} />;
}
