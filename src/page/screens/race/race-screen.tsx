// The card that a race link opens on: who played, what there is to beat, and how to play.
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { formatReplayQuery } from '../../../core/address/replay-query';
import { counted } from '../../../core/common/words';
import { describeEnding } from '../../../core/match/ending';
import { playersAt } from '../../../core/match/record';
import { type Attempt, attemptOf, bestOf, soleHumanOf } from '../../../core/race/attempt';
import { type Course, startOn } from '../../../core/race/course';
import { describeAttempt, describeOpponents, describeOrder, namesIn } from '../../../core/race/words';
import { otherSeat } from '../../../core/rules/events';
import { isSolo } from '../../../core/rules/goal';
import { activeSeats } from '../../../core/rules/round';
import { RULESET_TITLES } from '../../../core/rules/ruleset';
import { push, replace } from '../../platform/navigation/route-stack';
import type { RacedSeat, RouteTo } from '../../platform/navigation/routes';
import { useReplayAddress } from '../../platform/navigation/use-replay-address';
import { findOutsideBots } from '../../platform/outside-bots/roster';
import { listAttempts } from '../../platform/storage/attempts';
import { withLogs } from '../../platform/storage/logs';
import { Button } from '../../ui/button';
import { ControlsLegend } from '../../ui/controls-legend';
import { Face, isSecondPerson } from '../../ui/face';
import { Choice } from '../../ui/fields';
import { Card, Screen } from '../../ui/screen';
import { offerOf, playerNameOf } from './offer';
import './race.css';

function useBestOn(course: Course): Attempt | null {
  const [best, setBest] = useState<Attempt | null>(null);
  const find = async (): Promise<void> => setBest(bestOf(await listAttempts(course))?.attempt ?? null);
  useEffect(() => void find(), [JSON.stringify(course)]);
  return best;
}

function Terms({ ghost, attempt }: { ghost: RacedSeat; attempt: Attempt }): JSX.Element {
  const { course, whyEven } = offerOf(ghost);
  const { opponents, settings } = course;
  const { series } = ghost.record.settings;
  const best = useBestOn(course);
  return (
    <>
      <p>
        {whyEven !== null
          ? `You get the same marbles. ${whyEven}, so you meet your even opponent: a bot that the game picks to suit you.`
          : `You get the same marbles${opponents.length > 0 ? ` and the same opponent: ${describeOpponents(opponents)}` : ''}.`}{' '}
        This attempt plays back beside you, as a ghost.
      </p>
      {series !== null && series > 1 && (
        <p>
          The replay has {counted(series, 'round')}. The race ends once a side has won {settings.wins}.
        </p>
      )}
      {whyEven === null && <p class="caption">{describeOrder(attempt)}</p>}
      {best && <p class="accent">Your best here: {describeAttempt(best)}</p>}
    </>
  );
}

export function RaceScreen({ route }: { route: RouteTo<'race'> }): JSX.Element {
  const { record, own, link } = route;
  const [seat, setSeat] = useState(route.seat);
  const ghost: RacedSeat = { record, seat, own: own && soleHumanOf(record) === seat };
  useReplayAddress([{ record, link }], formatReplayQuery({ race: seat }));
  useLayoutEffect(() => void findOutsideBots(), []);
  const attempt = useMemo(() => attemptOf(ghost), [seat]);
  const { ending } = record;
  const { goal, seed, ruleset } = record.settings;
  const [players, names, name] = [
    playersAt(record),
    namesIn(ghost, own ? 'You' : 'Player'),
    playerNameOf(ghost),
  ];
  // The even opponent depends on the player's results, which may still be loading.
  const race = (): void =>
    withLogs(() => replace({ name: 'play', request: { ...startOn(offerOf(ghost).course), ghost } }));
  return (
    <Screen title="A race" class="narrow race">
      <Card>
        <div class="to-beat">
          <Face
            player={players[seat]}
            second={isSecondPerson(players, seat)}
            mood={attempt.result === 'lost' ? 'worried' : 'happy'}
          />
          <div>
            <h2>
              <bdi>{name ?? 'A player'}</bdi>
            </h2>
            <p class="outcome">{describeAttempt(attempt)}</p>
            <p class="caption">
              {!isSolo(goal) && (
                <>
                  Against <bdi>{names[otherSeat(seat)]}</bdi> ·{' '}
                </>
              )}
              {RULESET_TITLES[ruleset]} rules · Seed <bdi translate={false}>{seed}</bdi>
            </p>
          </div>
        </div>
        {ending && ending.how !== 'played' && <p>{describeEnding(ending, names)}</p>}
        <div class="row">
          <Button class="primary large" icon="ghost" first onClick={race}>
            <span>Race {name === null || ghost.own ? 'this ghost' : <bdi>{name}</bdi>}</span>
          </Button>
          <Button
            class="strong large"
            icon="film"
            onClick={() => push({ name: 'replay', record, own, link })}
          >
            Watch
          </Button>
        </div>
        <Terms ghost={ghost} attempt={attempt} />
      </Card>
      <Card title="How to play" focusable>
        <p>
          Put three or more marbles of one colour side by side on the yellow line.{' '}
          {isSolo(goal)
            ? 'They vanish, while new ones keep arriving. Do not let your board overflow.'
            : 'They vanish, and others land on your opponent’s board. The board that overflows loses the round.'}
        </p>
        <ControlsLegend set="solo" />
      </Card>
      {!isSolo(goal) && (
        <Card>
          <Choice
            label="Whose ghost to race"
            options={activeSeats(goal)}
            describe={(each) => names[each]}
            value={seat}
            onChange={setSeat}
          />
        </Card>
      )}
    </Screen>
  );
}
