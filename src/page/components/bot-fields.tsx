import type { JSX } from 'preact';
import { BOTS, findBot, LEVELS } from '../../core/ai/roster';
import { type Bot, bot, HUMAN, PAUSE_MS, type Player, STEP_MS } from '../../core/match/settings';
import { msToTicks, TICKS_PER_SECOND } from '../../core/rules/timing';
import { Select, Slider } from './fields';

const LEVEL_NAMES = LEVELS.map(({ name }) => name);
const BOT_NAMES = [
  ...LEVEL_NAMES,
  ...BOTS.map(({ name }) => name).filter((name) => !LEVEL_NAMES.includes(name)),
];

export function describeBot(name: string): string {
  const title = name === 'human' ? 'Human' : (findBot(name)?.title ?? name);
  return LEVEL_NAMES.includes(name) ? `Level ${LEVEL_NAMES.indexOf(name) + 1}: ${title}` : title;
}

/** From whole ticks, which is how the delay is really played. */
const keysASecond = (stepMs: number): string => `${(TICKS_PER_SECOND / msToTicks(stepMs)).toFixed(1)} keys/s`;

interface Props<Value> {
  label: string;
  value: Value;
  onChange(value: Value): void;
}

export function StepSlider({ label, value, onChange }: Props<number>): JSX.Element {
  const text = `${value} ms · ${keysASecond(value)}`;
  return <Slider {...{ label, value, onChange, text }} range={STEP_MS} step={10} stride={5} />;
}

export function PauseSlider({ label, value, onChange }: Props<number>): JSX.Element {
  return (
    <Slider
      {...{ label, value, onChange }}
      text={`${value / 1000} s`}
      range={PAUSE_MS}
      step={50}
      stride={2}
    />
  );
}

/** Picking a bot fills in its own pace. */
export function BotSelect({ label, value, onChange }: Props<Bot>): JSX.Element {
  return (
    <Select
      label={label}
      value={value.name}
      options={BOT_NAMES}
      describe={describeBot}
      onChange={(name) => onChange(bot(name))}
    />
  );
}

export function PlayerSelect({ label, value, onChange }: Props<Player>): JSX.Element {
  return (
    <Select
      label={label}
      value={value.kind === 'human' ? 'human' : value.name}
      options={['human', ...BOT_NAMES]}
      describe={describeBot}
      onChange={(name) => onChange(name === 'human' ? HUMAN : bot(name))}
    />
  );
}
