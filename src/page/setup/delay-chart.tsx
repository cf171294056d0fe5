import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { type Bot, bot, playerTitle } from '../../core/match/settings';
import { winInterval } from '../../core/match/tally';
import { likenessOf } from '../../core/rating/opponent';
import { describePace } from '../../core/rating/words';
import { otherSeat, type Seat } from '../../core/rules/events';
import { BOT_NAMES, BotSelect, describeBot, PauseSlider, StepSlider } from '../components/bot-fields';
import { Button } from '../components/button';
import { Choice, Select } from '../components/fields';
import { Card, Screen } from '../components/screen';
import { go } from '../shell/navigation';
import { rating } from '../storage/progress';
import { type DelayPoint, DelaySurvey, SURVEY_DELAYS } from './delay-survey';
import { draft, seatPlayer } from './draft';

const [FASTEST, SLOWEST] = [Math.min(...SURVEY_DELAYS), Math.max(...SURVEY_DELAYS)];
/** A log scale: halving the delay matters equally everywhere. */
const x = (stepMs: number): number => 58 + (400 * Math.log(stepMs / FASTEST)) / Math.log(SLOWEST / FASTEST);
const y = (rate: number): number => 190 - 175 * rate;
const percent = (rate: number): string => `${Math.round(100 * rate)}%`;

function Plot({ points }: { points: DelayPoint[] }): JSX.Element {
  const edge = (end: 0 | 1): string[] =>
    points.map(({ stepMs, wins, rounds }) => `${x(stepMs)},${y(winInterval(wins, rounds)[end])}`);
  return (
    <svg
      class="plot"
      viewBox="0 0 480 235"
      role="img"
      aria-label="Win rate against step delay. The buttons below give the figures."
    >
      {[0, 0.25, 0.5, 0.75, 1].map((rate) => (
        <g key={rate}>
          <line
            class={rate === 0.5 ? 'even' : ''}
            x1={x(FASTEST)}
            x2={x(SLOWEST)}
            y1={y(rate)}
            y2={y(rate)}
          />
          <text x="46" y={y(rate) + 4} text-anchor="end">
            {percent(rate)}
          </text>
        </g>
      ))}
      {SURVEY_DELAYS.map((stepMs) => (
        <text key={stepMs} x={x(stepMs)} y="210" text-anchor="middle">
          {stepMs}
        </text>
      ))}
      <text x="258" y="230" text-anchor="middle">
        step delay, ms
      </text>
      <polygon points={[...edge(1), ...edge(0).reverse()].join(' ')} />
      <polyline
        points={points.map(({ stepMs, wins, rounds }) => `${x(stepMs)},${y(wins / rounds)}`).join(' ')}
      />
      {points.map(({ stepMs, wins, rounds }) => (
        <circle key={stepMs} cx={x(stepMs)} cy={y(wins / rounds)} r="4" />
      ))}
    </svg>
  );
}

function botIn(seat: Seat): Bot | null {
  const player = draft.value.players[seat];
  return player.kind === 'bot' ? player : null;
}

const NOVICE = bot('novice');
const YOU = 'you';

interface RivalProps {
  /** Null for the model of the player. */
  chosen: Bot | null;
  likeness: Bot | null;
  onChange(chosen: Bot | null): void;
}

function RivalFields({ chosen, likeness, onChange }: RivalProps): JSX.Element {
  return (
    <>
      <Select
        label="Against"
        value={chosen?.name ?? YOU}
        options={likeness ? [YOU, ...BOT_NAMES] : BOT_NAMES}
        describe={(name) => (name === YOU ? 'A model of you' : describeBot(name))}
        onChange={(name) => onChange(name === YOU ? null : bot(name))}
      />
      {chosen ? (
        <>
          <StepSlider label="Rival’s delay" value={chosen} onChange={onChange} />
          <PauseSlider label="Rival’s pause" value={chosen} onChange={onChange} />
        </>
      ) : (
        likeness && (
          <p class="caption">{describePace(likeness)}, fitted to your even delay and looking time.</p>
        )
      )}
    </>
  );
}

export function DelayChartScreen({ seat }: { seat: Seat }): JSX.Element {
  const [survey] = useState(() => new DelaySurvey());
  const [tuned, setTuned] = useState(botIn(seat) ?? NOVICE);
  const [likeness] = useState(() => rating.value && likenessOf(rating.value));
  const [chosen, setChosen] = useState(botIn(otherSeat(seat)) ?? (likeness ? null : NOVICE));
  const rival = chosen ?? likeness ?? NOVICE;
  const [roundsEach, setRoundsEach] = useState(20);
  useLayoutEffect(() => () => survey.reset(), [survey, tuned, rival, roundsEach]);
  const run = (): Promise<void> => survey.run(draft.value, tuned, rival, roundsEach);
  useLayoutEffect(() => void run(), []);
  const points = survey.points.value.filter(({ rounds }) => rounds > 0);
  const played = points.reduce((sum, { rounds }) => sum + rounds, 0);
  const running = survey.running.value;
  const use = (stepMs: number): void => {
    seatPlayer(seat, { ...tuned, stepMs });
    go({ name: 'setup' });
  };
  const action = (
    <Button class="primary" first onClick={() => (running ? survey.cancel() : run())}>
      {running ? 'Cancel' : 'Run'}
    </Button>
  );
  return (
    <Screen title="Delay chart" actions={action} onBack={() => go({ name: 'setup' })}>
      <div class="columns chart-layout">
        <Card
          title={`How often ${playerTitle(tuned)} beats ${chosen ? playerTitle(chosen) : 'a model of you'}`}
        >
          <Plot points={points} />
          <progress aria-label="Rounds played" max={roundsEach * SURVEY_DELAYS.length} value={played} />
          <p class="caption" role="status">
            {survey.problem.value ??
              (running
                ? 'Playing rounds…'
                : played === 0
                  ? 'Press Run to play rounds at each delay.'
                  : `${played} rounds, with a draw as half a win. The band is the 95% interval. Pick a delay to use it.`)}
          </p>
          <div class="row tight delays">
            {points.map(({ stepMs, wins, rounds }) => (
              <Button key={stepMs} class="chip" onClick={() => use(stepMs)}>
                {stepMs} ms: {percent(wins / rounds)}
              </Button>
            ))}
          </div>
        </Card>
        <Card>
          <BotSelect label="Bot to tune" value={tuned} onChange={setTuned} />
          <PauseSlider label="Its pause" value={tuned} onChange={setTuned} />
          <RivalFields chosen={chosen} likeness={likeness} onChange={setChosen} />
          <Choice
            label="Rounds at each delay"
            options={[5, 20, 50]}
            value={roundsEach}
            onChange={setRoundsEach}
          />
        </Card>
      </div>
    </Screen>
  );
}
