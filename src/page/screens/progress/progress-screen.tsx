import type { JSX } from 'preact';
import { logBook } from '../../platform/storage/logs';
import { preferences } from '../../platform/storage/preferences';
import { progress } from '../../platform/storage/progress';
import { Button } from '../../ui/button';
import { Card, Screen } from '../../ui/screen';
import { playEvenMatch } from '../match/play-now';
import { RankLadder, RivalCard } from '../match/rival-card';
import { PRACTICE_MODES } from '../practice/practice-screen';
import { EvenDelayCard, HabitsCard } from './rating-cards';
import { ResultsCard } from './results-card';
import { StreakCard } from './streak-card';
import './progress.css';

function Unrated(): JSX.Element {
  return (
    <Card title="Your even delay">
      <p>
        Play a round against a bot to find your even delay: the step delay at which Paper A* wins half its
        rounds against you. Rounds with hints or special marbles do not count.
      </p>
      <Button class="primary" icon="play" onClick={playEvenMatch}>
        Play
      </Button>
    </Card>
  );
}

export function ProgressScreen(): JSX.Element {
  const { bests } = progress.value;
  const { rounds, ratings } = logBook();
  return (
    <Screen title="Progress">
      <div class="columns progress-layout">
        <div class="stack">
          <Card title="Your rank" focusable>
            <RankLadder />
            <RivalCard ruleset={preferences.value.ruleset} />
            <p class="caption">
              Your rank is the highest rival that you have beaten in a match at its own pace.
            </p>
          </Card>
          {ratings.length > 0 ? <EvenDelayCard ratings={ratings} since={rounds[0].at} /> : <Unrated />}
          <ResultsCard />
        </div>
        <div class="stack">
          {ratings.length > 0 && <HabitsCard ratings={ratings} />}
          <StreakCard />
          <Card title="Personal bests" focusable>
            {PRACTICE_MODES.map(({ kind, title, describe }) => (
              <p key={kind}>
                {title}: <strong>{bests[kind] ? describe(bests[kind]) : 'none yet'}</strong>
              </p>
            ))}
          </Card>
        </div>
      </div>
    </Screen>
  );
}
