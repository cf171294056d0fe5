import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { formatClock } from '../../../core/match/names';
import type { MatchSettings } from '../../../core/match/settings';
import { isSolo, timeLimit } from '../../../core/rules/goal';
import { RULESET_TITLES } from '../../../core/rules/ruleset';
import { TICKS_PER_SECOND } from '../../../core/rules/timing';
import { copy } from '../../platform/share';
import { Button } from '../button';
import type { Session } from './session';

interface Props {
  session: Session;
  settings: MatchSettings;
  roundNumber: number;
  score: readonly number[];
  /** The button to show in the panel, such as Pause or Back. */
  children: ComponentChildren;
}

export function Scoreboard({ session, settings, roundNumber, score, children }: Props): JSX.Element {
  const { goal, ruleset, series, wins } = settings;
  const seconds = useComputed(() => session.readout.value.seconds).value;
  const points = useComputed(() =>
    isSolo(goal) ? session.readout.value.seats[0][goal.kind === 'quota' ? 'cleared' : 'sent'] : 0,
  ).value;
  const countsDown = goal.kind === 'timed' || goal.kind === 'quota';
  const clock = formatClock(countsDown ? timeLimit(goal) / TICKS_PER_SECOND - seconds : seconds);
  const versus = [
    `Round ${roundNumber} · ${series === null ? `first to ${wins}` : `of ${series}`}`,
    score.join(' – '),
  ];
  const solo = goal.kind === 'quota' ? ['Cleared', `${points} / ${goal.quota}`] : ['Points', points];
  const [caption, reading] = isSolo(goal) ? solo : versus;
  return (
    <div class="panel scoreboard">
      <span class="caption">
        {caption}
        <span class="rules-name">{RULESET_TITLES[ruleset]} rules</span>
      </span>
      <span class="score" translate={false}>
        {reading}
      </span>
      <span class="clock" translate={false}>
        {clock}
      </span>
      {children}
    </div>
  );
}

export function SeedButton({ seed }: { seed: string }): JSX.Element {
  return (
    <Button icon="copy" label={`Copy the seed ${seed}`} class="quiet seed" onClick={() => copy('Seed', seed)}>
      <span>
        Seed <bdi translate={false}>{seed}</bdi>
      </span>
    </Button>
  );
}
