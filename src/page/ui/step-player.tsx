import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { clamp } from '../../core/common/range';
import { formatCount } from '../../core/common/words';
import { Button } from './button';
import { Slider } from './fields';
import './step-player.css';

const STEP_MS = 450;
const FRAME_MS = 50;
const SPEEDS = [1, 4, 20, 200, 5000];
/** The arrow keys cross the slider in about this many presses. */
const SLIDER_STOPS = 50;

interface Props {
  /** The slider's label, which says what one step is. */
  label: string;
  /** The current step, from 0 (before the first) to `length`. */
  step: number;
  length: number;
  onStep(step: number): void;
}

/** Playback controls for stepping through a search, a plan or a solution. */
export function StepPlayer({ label, step, length, onStep }: Props): JSX.Element {
  const [running, setRunning] = useState(false);
  const [speedIndex, setSpeedIndex] = useState(0);
  const speeds = SPEEDS.filter((speed) => speed === 1 || speed * 3 < length);
  const speed = speeds[speedIndex % speeds.length];
  useEffect(() => {
    if (step >= length) setRunning(false);
    if (!running || step >= length) return;
    const waitMs = Math.max(FRAME_MS, STEP_MS / speed);
    const timer = setTimeout(
      () => onStep(Math.min(length, step + Math.round((speed * waitMs) / STEP_MS))),
      waitMs,
    );
    return () => clearTimeout(timer);
  }, [running, step, length, speed]);
  const seek = (to: number): void => {
    setRunning(false);
    onStep(clamp(to, { min: 0, max: length }));
  };
  const toggle = (): void => {
    if (step >= length) onStep(0);
    setRunning(!running);
  };
  return (
    <div class="step-player">
      <div class="row tight">
        <Button icon="previous" label="First step" onClick={() => seek(0)} />
        <Button icon="back" label="Step back" onClick={() => seek(step - 1)} />
        <Button
          icon={running ? 'pause' : 'play'}
          label={running ? 'Pause' : 'Run'}
          class="strong"
          onClick={toggle}
        />
        <Button icon="forward" label="Step forward" onClick={() => seek(step + 1)} />
        <Button icon="next" label="Last step" onClick={() => seek(length)} />
        {speeds.length > 1 && (
          <Button class="speed" label={`Speed ${speed}×`} onClick={() => setSpeedIndex(speedIndex + 1)}>
            {`${speed}×`}
          </Button>
        )}
      </div>
      <Slider
        label={label}
        value={step}
        range={{ min: 0, max: Math.max(1, length) }}
        stride={Math.ceil(length / SLIDER_STOPS)}
        text={`${formatCount(step)} of ${formatCount(length)}`}
        onChange={seek}
      />
    </div>
  );
}
