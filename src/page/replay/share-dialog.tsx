import type { JSX } from 'preact';
import { isAddressable } from '../../core/address/address';
import { playersAt } from '../../core/match/record';
import { formatBoard } from '../../core/rules/notation';
import { activeSeats } from '../../core/rules/round';
import { afterChain } from '../../core/rules/side';
import { Button } from '../components/button';
import { Dialog } from '../components/screen';
import { go, type Route } from '../shell/navigation';
import { copyChallengeLink, copyReplayLink, downloadReplay } from '../shell/share';
import type { Viewer } from './viewer';

interface Props {
  viewer: Viewer;
  names: readonly string[];
  /** Where the lab leads back to. */
  route: Route;
  onClose(): void;
}

export function ShareDialog({ viewer, names, route, onClose }: Props): JSX.Element {
  const { record, round } = viewer;
  // After a take-over or a new delay, the seats are not those that the match began with.
  const challenge = { ...record.settings, players: playersAt(record) };
  return (
    <Dialog title="Share and study">
      <Button icon="link" first onClick={() => copyReplayLink(record)}>
        Copy replay link
      </Button>
      <p class="caption">Shows this match as it was played.</p>
      {isAddressable(challenge) && (
        <>
          <Button icon="flag" onClick={() => copyChallengeLink(challenge)}>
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
            onClick={() => go({ name: 'lab', link: `lab=${encodeURIComponent(board)}`, back: route })}
          >
            {names[seat]}’s board in the lab
          </Button>
        );
      })}
      <Button back onClick={onClose}>
        Close
      </Button>
    </Dialog>
  );
}
