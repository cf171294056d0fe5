import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { BestMoment } from '../../../core/match/best-moment';
import type { MatchRecord } from '../../../core/match/record';
import { leadInTo } from '../../../core/replay/moment';
import type { Seat } from '../../../core/rules/events';
import { Button } from '../../ui/button';
import { clipChoicesOf } from './clip-choices';
import { ShareDialog } from './share-dialog';

interface Props {
  record: MatchRecord;
  seat?: Seat;
  best: BestMoment | null;
  /** The match was a race against someone else's ghost, so sharing it is the reply. */
  isReply?: boolean;
}

/** The button on a match's result that shares it. */
export function ResultShare({ record, seat, best, isReply }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  const title = isReply ? 'Send yours back' : 'Share';
  return (
    <>
      <Button
        class={isReply ? 'primary large' : ''}
        icon="share"
        first={isReply}
        onClick={() => setOpen(true)}
      >
        {title}
      </Button>
      {open && (
        <ShareDialog
          {...{ title, record, seat }}
          own
          moment={best && { title: 'Best moment', at: leadInTo(best) }}
          clips={clipChoicesOf(record, best)}
          onClose={() => setOpen(false)}
        />
      )}
    </>
  );
}
