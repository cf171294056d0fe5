import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { playerResultOf } from '../../../core/match/emphasis';
import { winningSeat } from '../../../core/match/ending';
import { decidingRound, scoreOf, ticksOf } from '../../../core/match/record';
import { playersOf } from '../../../core/online/online-flow';
import {
  describeOffer,
  describeScore,
  explainEnding,
  headlineOf,
  whyNoRematch,
} from '../../../core/online/words';
import type { ReplayOpening } from '../../platform/navigation/routes';
import { unlessSaveFailed } from '../../platform/storage/save';
import { Button } from '../../ui/button';
import { More } from '../../ui/more';
import { TallyTable } from '../../ui/tally-table';
import { BestMomentNote } from '../match/best-moment-note';
import { ResultFrame } from '../match/result-frame';
import { useReport } from '../match/use-report';
import { ResultShare } from '../share/result-share';
import { useLeaving } from './leaving';
import { OfferFields, ReadyButton } from './offer';
import type { Room } from './room';
import { Invitation, WatchUrl } from './room-urls';
import { SeatList } from './seat-list';

export function OnlineResult({ room, isOpen }: { room: Room; isOpen: boolean }): JSX.Element | null {
  const view = room.view.value;
  const { seat, names, offer, presences, match } = view;
  const { role, match: online } = room.peer;
  const [leave, question] = useLeaving(room);
  // The last keys, and the result itself, may arrive after the match has stopped.
  const record = useMemo(
    () => (room.flow.value && online?.record()) ?? null,
    [online?.position, room.flow.value],
  );
  const report = useReport(record, seat === null ? [] : [seat]);
  if (online === null || !match?.ending) return null;
  const { ending } = match;
  const played = record !== null && ticksOf(record) > 0;
  const noRematch = whyNoRematch(view);
  const review = (opening: ReplayOpening): void => {
    room.act((peer) => peer.setReady(false));
    if (record !== null)
      room.reviewing.value = { name: 'replay', record, ...opening, seat: seat ?? undefined };
  };
  const best = report?.best ?? null;
  const why = explainEnding(view, match);
  const winner = winningSeat(ending);
  const playerResult = playerResultOf(winner, seat === null ? [] : [seat]);
  return (
    // The key opens a new dialog when the Rematch button goes, so that the focus is not lost with that button.
    <ResultFrame
      key={noRematch === null}
      title={headlineOf(ending, names)}
      isOpen={isOpen}
      score={played && ending.how === 'played' ? scoreOf(record.rounds).join(' – ') : undefined}
      playerResult={playerResult}
      players={playersOf(online.terms)}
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
          <BestMomentNote moment={best} names={names} onWatch={(attack) => review({ attack })} />
          <p class="accent">{describeScore(match.score, names)}</p>
        </div>
        <div class="stack choices">
          <SeatList room={room} />
          {noRematch === null && <ReadyButton room={room} text="Rematch" />}
          <p class="caption">
            {noRematch ?? (seat !== null && offer && `A new seed · ${describeOffer(offer)}`)}
          </p>
          <div class="row">
            {played && (
              <Button class="strong" onClick={() => review({ coachRound: decidingRound(record) })}>
                Ask the coach
              </Button>
            )}
            {played && <ResultShare record={record} seat={seat ?? 0} best={best} />}
            <Button first={noRematch !== null || seat === null} onClick={leave}>
              Leave
            </Button>
          </div>
        </div>
      </div>
      {role === 'host' && presences[1] === 'left' && <Invitation room={room} />}
      {played && report && (
        <More title="Details">
          <TallyTable {...report} names={names} />
        </More>
      )}
      {role === 'host' && (
        <More>
          <OfferFields room={room} />
          <WatchUrl room={room} />
        </More>
      )}
      {question}
    </ResultFrame>
  );
}
