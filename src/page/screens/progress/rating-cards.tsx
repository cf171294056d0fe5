import type { JSX } from 'preact';
import { counted } from '../../../core/common/words';
import { playerTitle } from '../../../core/match/settings';
import type { Rating } from '../../../core/rating/estimator';
import { keysASecond, lookSeconds, type PlayStats } from '../../../core/rating/play-stats';
import { intervalOf, roundDelay } from '../../../core/rating/scale';
import { explainEvenDelay, placeOnLadder, rungsUnder } from '../../../core/rating/words';
import { utcDate } from '../../platform/calendar';
import { Face } from '../../ui/face';
import { scaleFor } from '../../ui/ladder-scale';
import { Card } from '../../ui/screen';
import { Trend } from './trend';

interface Props {
  /** The player's rating after each rated round, oldest first. There is at least one. */
  ratings: readonly Rating[];
}

export function EvenDelayCard({ ratings, since }: Props & { since: number }): JSX.Element {
  const now = ratings[ratings.length - 1];
  const height = scaleFor(
    now.ruleset,
    ratings.map(({ evenMs }) => evenMs),
  );
  const edge = (end: 0 | 1): number[] => ratings.map((rating) => height(intervalOf(rating)[end]));
  return (
    <Card title="Your even delay" focusable>
      <p class="row headline">
        <span class="score accent">{roundDelay(now.evenMs)} ms</span>
        <span>
          {placeOnLadder(now)}
          <span class="caption">Likely {intervalOf(now).join(' to ')} ms</span>
        </span>
      </p>
      <div class="climb">
        <Trend heights={ratings.map(({ evenMs }) => height(evenMs))} band={[edge(1), edge(0)]} />
        {rungsUnder(now.ruleset).map(({ level, evenMs }) => (
          <p key={level.name} class="caption" style={{ '--at': height(evenMs) }}>
            <Face player={level} />
            <span>
              {playerTitle(level)} {roundDelay(evenMs)}
            </span>
          </p>
        ))}
      </div>
      <p class="caption">
        {counted(ratings.length, 'round')} since {utcDate(since)}, starting from{' '}
        {roundDelay(ratings[0].evenMs)} ms. {explainEvenDelay(now)}
      </p>
    </Card>
  );
}

const HABITS: [title: string, read: (form: PlayStats) => number, describe: (value: number) => string][] = [
  ['Keys a second', keysASecond, (value) => value.toFixed(1)],
  ['Looking time', lookSeconds, (value) => `${value.toFixed(1)} s`],
  ['Clears that chain', ({ chains, clears }) => chains / clears, (value) => `${Math.round(100 * value)}%`],
];

export function HabitsCard({ ratings }: Props): JSX.Element {
  return (
    <Card title="Pace and chains" focusable>
      {HABITS.map(([title, read, describe]) => {
        const values = ratings.map(({ form }) => read(form));
        const most = values.reduce((a, b) => Math.max(a, b)) || 1;
        return (
          <div key={title} class="habit">
            <p>
              {title} <strong>{describe(values[values.length - 1])}</strong>
              <span class="caption">at first {describe(values[0])}</span>
            </p>
            <Trend heights={values.map((value) => value / most)} />
          </div>
        );
      })}
      <p class="caption">Recent rounds count most. Looking time runs from a chain’s end to your next key.</p>
    </Card>
  );
}
