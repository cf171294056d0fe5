import type { JSX } from 'preact';
import { formatBoard } from '../../../core/rules/notation';
import { activeSeats } from '../../../core/rules/round';
import { afterChain } from '../../../core/rules/side';
import { push } from '../../platform/navigation/route-stack';
import { Button } from '../../ui/button';
import { More } from '../../ui/more';
import { useReport } from '../match/use-report';
import { clipChoicesOf } from '../share/clip-choices';
import { ShareDialog } from '../share/share-dialog';
import type { ReplaySession } from './replay-session';

interface Props {
  session: ReplaySession;
  names: readonly string[];
  own?: boolean;
  onClose(): void;
}

/** Shares the replay, or the moment that the viewer is at. */
export function ViewerShareDialog({ session, names, own, onClose }: Props): JSX.Element {
  const { record, round, moment, humans } = session;
  const report = useReport(record, humans);
  const clips = clipChoicesOf(record, report?.best ?? null);
  const title = 'This moment';
  return (
    <ShareDialog
      {...{ record, own, onClose }}
      moment={{ title, at: moment }}
      clips={[{ title, moment }, ...clips]}
    >
      <More title="Study this moment">
        {activeSeats(round.goal).map((seat) => {
          const board = formatBoard(afterChain(round.sides[seat], round.tick).board);
          return (
            <Button
              key={seat}
              icon="flask"
              onClick={() => push({ name: 'bench', fragment: `lab=${encodeURIComponent(board)}` })}
            >
              {names[seat] === 'You' ? 'Your' : `${names[seat]}’s`} board in the lab
            </Button>
          );
        })}
      </More>
    </ShareDialog>
  );
}
