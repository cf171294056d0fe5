import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { findBot } from '../../../core/ai/roster';
import {
  type CampaignState,
  COURSES,
  DIFFICULTIES,
  type Difficulty,
  isFinished,
  NEW_CAMPAIGN,
  PLACES,
  placeOf,
  progressRank,
  REWARDS,
  type Scenery,
  skipBonus,
  specialsOf,
  stageSettings,
} from '../../../core/campaign/campaign';
import { capitalised } from '../../../core/common/words';
import { bot, HUMAN } from '../../../core/match/settings';
import { push } from '../../platform/navigation/route-stack';
import type { PlayRequest } from '../../platform/navigation/routes';
import { freshSeed } from '../../platform/random';
import { replaysRevision } from '../../platform/storage/database';
import { prefer, preferences } from '../../platform/storage/preferences';
import { progress } from '../../platform/storage/progress';
import { Button } from '../../ui/button';
import { Confirm } from '../../ui/dialog';
import { Face } from '../../ui/face';
import { Choice } from '../../ui/fields';
import { Icon } from '../../ui/icon';
import { MarbleIcon } from '../../ui/marble';
import { Card, Screen } from '../../ui/screen';
import { SPECIAL_GUIDE, SpecialNote } from '../../ui/specials';
import { useBackdrop } from '../../ui/use-backdrop';
import { findResumable } from './resume';
import './campaign-screen.css';

const STORY: Record<Scenery, [title: string, text: string]> = {
  garden: [
    'The Garden',
    'Your best marble has rolled off into the dusk. Someone by the fence saw it go, and will tell you for a game.',
  ],
  kitchen: ['The Kitchen', 'It bounced in through the cat flap, and was traded for a biscuit.'],
  beach: ['The Beach', 'It left in a picnic basket. The tide is coming in.'],
  attic: ['The Attic', 'It came home in a sandy shoe, and the shoe went up the ladder.'],
  observatory: [
    'The Observatory',
    'There it is, on the telescope, being mistaken for a planet. Its keeper plays for keeps.',
  ],
};

function setState(difficulty: Difficulty, change: (state: CampaignState) => CampaignState): void {
  // The match that was under way belongs to the stage that is being left.
  progress.update(({ campaigns, underWay: { [difficulty]: _left, ...underWay } }) => ({
    campaigns: { ...campaigns, [difficulty]: change(campaigns[difficulty]) },
    underWay,
  }));
}

function NextStage({ difficulty, state }: { difficulty: Difficulty; state: CampaignState }): JSX.Element {
  const { level, bonusDue } = state;
  const { opponents, quotas, rows } = COURSES[difficulty];
  const campaign = { difficulty, state };
  const begin = (resumed: PlayRequest | null): void => {
    prefer({ difficulty });
    const settings = stageSettings(difficulty, state, freshSeed());
    push({ name: 'play', request: resumed ?? { kind: 'fresh', settings, campaign } });
  };
  const opponent = findBot(opponents[level]);
  const [asking, setAsking] = useState<'skip' | 'again' | null>(null);
  const [resumable, setResumable] = useState(false);
  useEffect(
    () => void findResumable(campaign).then((found) => setResumable(found !== null)),
    [replaysRevision.value],
  );
  const stage = bonusDue ? 'the bonus round' : `level ${level + 1}`;
  return (
    <Card title={bonusDue ? 'Bonus round' : `Level ${level + 1}: ${STORY[PLACES[level]][0]}`}>
      {bonusDue ? (
        <>
          <p>
            Clear {quotas[level - 1]} marbles in two minutes to earn a special marble for the levels after.
          </p>
          <SpecialNote kind={REWARDS[level - 1]} />
        </>
      ) : (
        <>
          <p>{STORY[PLACES[level]][1]}</p>
          <p class="caption">
            {opponent?.title}: {opponent?.style} First to three rounds, from {rows} rows.
            {specialsOf(opponents[level]).length > 0 && ' It brings special marbles of its own.'}
          </p>
        </>
      )}
      <div class="row">
        {/* The click looks for a saved match again, because it can come before the first look-up has finished. */}
        <Button class="primary" icon="play" first onClick={() => findResumable(campaign).then(begin)}>
          {resumable ? 'Continue where you left off' : `Play ${stage}`}
        </Button>
        {resumable && <Button onClick={() => setAsking('again')}>Start {stage} again</Button>}
        {bonusDue && <Button onClick={() => setAsking('skip')}>Skip it</Button>}
      </div>
      {asking === 'again' && (
        <Confirm
          title={`Start ${stage} again?`}
          action="Start again"
          onConfirm={() => begin(null)}
          onClose={() => setAsking(null)}
        >
          You cannot then go on from where you left off. Its replay stays.
        </Confirm>
      )}
      {asking === 'skip' && (
        <Confirm
          title="Skip the bonus round?"
          action="Skip it"
          onConfirm={() => setState(difficulty, skipBonus)}
          onClose={() => setAsking(null)}
        >
          You go on without its special marble for the rest of this campaign.
        </Confirm>
      )}
    </Card>
  );
}

function Ending({ difficulty }: { difficulty: Difficulty }): JSX.Element {
  return (
    <Card title="You have your marble back" class="ending">
      <div class="cast">
        <Face player={HUMAN} mood="happy" />
        <MarbleIcon marble="W" />
      </div>
      <p>
        It is a little scratched, and it has seen the sea. Everyone you beat walks you home, arguing about who
        nearly won. You put it in your pocket, and do not notice the hole.
      </p>
      <p class="accent">
        {difficulty === 'hard'
          ? 'The end. Nobody is left to beat.'
          : 'The end. A harder campaign is waiting.'}
      </p>
    </Card>
  );
}

export function CampaignScreen(): JSX.Element {
  const { campaigns, underWay } = progress.value;
  const begun = DIFFICULTIES.findLast(
    (each) => (campaigns[each].level > 0 || each in underWay) && !isFinished(campaigns[each]),
  );
  const [difficulty, setDifficulty] = useState(preferences.value.difficulty ?? begun ?? 'easy');
  const [restarting, setRestarting] = useState(false);
  const state = campaigns[difficulty];
  useBackdrop(placeOf(state));
  return (
    <Screen title="Campaign">
      <ol class="trail">
        {PLACES.map((place, index) => {
          const opponent = COURSES[difficulty].opponents[index];
          const passed = index < state.level;
          return (
            <li key={place} data-place={place} aria-current={index === state.level ? 'step' : undefined}>
              <Face player={bot(opponent)} mood={passed && !isFinished(state) ? 'beaten' : 'calm'} />
              <span class="trail-label">
                <strong>{findBot(opponent)?.title}</strong>
                <span class="caption">{STORY[place][0]}</span>
              </span>
              {passed && (
                <span class="passed" role="img" aria-label="Passed">
                  <Icon name="check" />
                </span>
              )}
            </li>
          );
        })}
      </ol>
      <div class="columns chart-layout">
        {isFinished(state) ? (
          <Ending difficulty={difficulty} />
        ) : (
          <NextStage key={`${difficulty} ${progressRank(state)}`} difficulty={difficulty} state={state} />
        )}
        <Card>
          <Choice<Difficulty>
            label="Difficulty"
            options={DIFFICULTIES}
            describe={capitalised}
            value={difficulty}
            onChange={setDifficulty}
          />
          <div class="field">
            <span class="label">Your special marbles</span>
            <div class="row">
              {state.specials.length === 0 && <span class="caption">None yet. Bonus rounds earn them.</span>}
              {state.specials.map((special, index) => (
                <span key={index} class="held">
                  <MarbleIcon marble={SPECIAL_GUIDE[special].marble} /> {SPECIAL_GUIDE[special].title}
                </span>
              ))}
            </div>
          </div>
          {state.level > 0 && <Button onClick={() => setRestarting(true)}>Start over</Button>}
        </Card>
      </div>
      {restarting && (
        <Confirm
          title={`Start the ${difficulty} campaign over?`}
          action="Start over"
          onConfirm={() => setState(difficulty, () => NEW_CAMPAIGN)}
          onClose={() => setRestarting(false)}
        >
          Its levels and special marbles go back to the start. Your other progress and your replays stay.
        </Confirm>
      )}
    </Screen>
  );
}
