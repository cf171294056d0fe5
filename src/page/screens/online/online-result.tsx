import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { playerResultOf } from '../../../core/match/emphasis';
import { decidingRound, scoreOf, ticksOf } from '../../../core/match/record';
import type { Ending } from '../../../core/online/ending';
import type { MatchView } from '../../../core/online/view';
import { describeEnding, describeOffer, describeScore, headlineOf } from '../../../core/online/words';
import { otherSeat } from '../../../core/rules/events';
import { unlessSaveFailed } from '../../platform/storage/save';
import { Button } from '../../ui/button';
import { More } from '../../ui/more';
import { MatchTallies } from '../../ui/tally-table';
import type { MatchSession } from '../match/match-session';
import { ResultFrame } from '../match/result-frame';
import { useLeaving } from './leaving';
import { OfferFields, ReadyButton } from './offer';
import type { Room } from './room';
import { Invitation, WatchUrl } from './room-urls';
import { SeatList } from './seat-list';

interface Props {
  session: MatchSession;
  room: Room;
  match: MatchView;
  ending: Ending;
}

export function OnlineResult({ session, room, match, ending }: Props): JSX.Element {
  const { names, flow } = session;
  const { seat, role } = room.peer;
  const { offer, presences } = room.state.value;
  const [leave, question] = useLeaving(room);
  // The record follows the confirmed round, because the last keys may arrive after a resignation.
  const record = useMemo(() => flow.match.record(), [session.confirmed, session.confirmed.tick]);
  const played = ticksOf(record) > 0;
  const alone = presences[seat === null ? 0 : otherSeat(seat)] === 'left';
  const review = (): void => {
    room.act((peer) => peer.setReady(false));
    room.reviewing.value = { name: 'replay', record, coachRound: decidingRound(record), seat: seat ?? 0 };
  };
  const why = describeEnding(ending, names);
  const { winner } = ending;
  const playerResult = playerResultOf(winner, session.humans);
  return (
    // The key opens a new dialog when the Rematch button goes, so that the focus is not lost with that button.
    <ResultFrame
      key={alone}
      title={headlineOf(ending, names)}
      playerResult={playerResult}
      players={flow.state.players}
      onBack={leave}
      seat={(playerResult === 'won' ? winner : seat) ?? 0}
    >
      {why && (
        <p>
          {why} {played && seat !== null && unlessSaveFailed('The match so far is in Replays.')}
        </p>
      )}
      <div class="columns">
        <div class="stack">
          {ending.how === 'played' && <p class="score">{scoreOf(record.rounds).join(' – ')}</p>}
          {played && <MatchTallies record={record} names={names} />}
          <p class="accent">{describeScore(match.score, names)}</p>
        </div>
        <div class="stack choices">
          <SeatList room={room} />
          {!alone && <ReadyButton room={room} text="Rematch" />}
          {!alone && offer && <p class="caption">A new seed · {describeOffer(offer)}</p>}
          <div class="row">
            {played && (
              <Button class="strong" onClick={review}>
                Ask the coach
              </Button>
            )}
            <Button first={alone || seat === null} onClick={leave}>
              Leave
            </Button>
          </div>
        </div>
      </div>
      {role === 'host' && alone && <Invitation room={room} />}
      {role === 'host' && (
        <More changes={[]}>
          <OfferFields room={room} />
          <WatchUrl room={room} />
        </More>
      )}
      {question}
    </ResultFrame>
  );
}
