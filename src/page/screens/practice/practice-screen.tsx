import type { JSX } from 'preact';
import { formatTicks } from '../../../core/match/names';
import { bot, createSettings, HUMAN } from '../../../core/match/settings';
import { push } from '../../platform/navigation/route-stack';
import { freshSeed } from '../../platform/random';
import { progress } from '../../platform/storage/progress';
import { Button } from '../../ui/button';
import { Card, Screen } from '../../ui/screen';
import './practice-screen.css';

export const PRACTICE_MODES = [
  {
    kind: 'timed',
    title: 'Two minutes',
    text: 'Score a point for every marble that you would have sent. Chains and fives are what count.',
    describe: (points: number): string => `${points} points`,
  },
  {
    kind: 'endless',
    title: 'Endless',
    text: 'Just you and the drip, which quickens every twenty seconds. Last as long as you can.',
    describe: formatTicks,
  },
] as const;

function playPractice(kind: 'timed' | 'endless'): void {
  const settings = createSettings(freshSeed(), [HUMAN, bot('idle')], { goal: { kind } });
  push({ name: 'play', request: { kind: 'fresh', settings } });
}

export function PracticeScreen(): JSX.Element {
  const { bests } = progress.value;
  return (
    <Screen title="Practice" class="narrow">
      <div class="columns">
        {PRACTICE_MODES.map(({ kind, title, text, describe }, index) => (
          <Card key={kind} title={title} class="practice">
            <p>{text}</p>
            <p>
              <span class="caption">Personal best</span>
              <span class="score">{bests[kind] ? describe(bests[kind]) : 'None yet'}</span>
            </p>
            <Button class="primary" icon="play" first={index === 0} onClick={() => playPractice(kind)}>
              Play {title.toLowerCase()}
            </Button>
          </Card>
        ))}
      </div>
    </Screen>
  );
}
