import type { JSX } from 'preact';
import { isAddressable } from '../../../core/address/address';
import { playersAt } from '../../../core/match/record';
import { formatBoard } from '../../../core/rules/notation';
import { activeSeats } from '../../../core/rules/round';
import { afterChain } from '../../../core/rules/side';
import { push } from '../../platform/navigation/route-stack';
import { copyChallengeUrl, copyReplayUrl, downloadReplay } from '../../platform/share';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import type { ReplaySession } from './replay-session';

interface Props {
  session: ReplaySession;
  names: readonly string[];

  onClose(): void;
}

export function ShareDialog({ session, names, onClose }: Props): JSX.Element {
  const { record, round } = session;
  // After a take-over or a change of step delay, the players differ from those in the match's settings.
  const challenge = { ...record.settings, players: playersAt(record) };
  return (
    <Dialog title="Share and study" onBack={onClose}>
      <Button icon="link" first onClick={() => copyReplayUrl(record)}>
        Copy replay link
      </Button>
      <p class="caption">Shows this match as it was played.</p>
      {isAddressable(challenge) && (
        <>
          <Button icon="flag" onClick={() => copyChallengeUrl(challenge)}>
            Copy challenge link
          </Button>
          <p class="caption">Starts a new match with the same seed, seats and rules.</p>
        </>
      )}
      <Button icon="download" onClick={() => downloadReplay(record)}>
        Download
      </Button>
      {activeSeats(round.goal).map((seat) => {
        const board = formatBoard(afterChain(round.sides[seat], round.tick).board);
        return (
          <Button
            key={seat}
            icon="flask"
            onClick={() => push({ name: 'bench', fragment: `lab=${encodeURIComponent(board)}` })}
          >
            {names[seat]}’s board in the lab
          </Button>
        );
      })}
      <Button onClick={onClose}>Close</Button>
    </Dialog>
  );
}
