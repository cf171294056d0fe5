import type { ComponentChildren, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { ReplayQuery } from '../../../core/address/replay-query';
import { formatTicks } from '../../../core/match/names';
import type { MatchRecord } from '../../../core/match/record';
import { MAX_PLAYER_NAME_LENGTH, tidyName } from '../../../core/match/settings';
import { soleHumanOf } from '../../../core/race/attempt';
import { formatShared, signed } from '../../../core/race/shared';
import { describeInvitation, namesIn } from '../../../core/race/words';
import type { Moment } from '../../../core/replay/moment';
import type { Seat } from '../../../core/rules/events';
import { activeSeats } from '../../../core/rules/round';
import { isOnThisMachine } from '../../platform/local-server';
import { usePageUrl } from '../../platform/page-urls';
import { canShare, copy, downloadReplay, share } from '../../platform/share';
import { prefer, preferences } from '../../platform/storage/preferences';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Choice, TextField } from '../../ui/fields';
import type { ClipChoice } from './clip-choices';
import { ClipMaker } from './clip-maker';
import './share-dialog.css';

interface Props {
  title?: string;
  record: MatchRecord;
  /** The player played it, so their name may go with it. */
  own?: boolean;
  /** The seat to race, where the replay has more than one person. */
  seat?: Seat;
  /** The moment that a link can point at, and what to call it. */
  moment: { title: string; at: Moment } | null;
  /** The moments that a clip can show. The first is chosen to begin with. */
  clips: readonly ClipChoice[];
  onClose(): void;
  children?: ComponentChildren;
}

type Opens = 'race' | 'replay' | 'moment';

function NameField(): JSX.Element {
  const [typed, setTyped] = useState(preferences.peek().name ?? '');
  const type = (text: string): void => {
    setTyped(text);
    prefer({ name: tidyName(text) || undefined });
  };
  return <TextField label="Your name" maxLength={MAX_PLAYER_NAME_LENGTH} value={typed} onChange={type} />;
}

function LocalOnlyWarning(): JSX.Element {
  return (
    <p class="local-warning" role="note">
      <strong>This link opens only on this computer.</strong> For a friend, save the replay file or a clip,
      and send that. To get links that work on your network, start the game with{' '}
      <code>npm start -- --host 0.0.0.0</code>.
    </p>
  );
}

/** Sends a replay to someone: as a link to a race, to the replay or to a moment of it, or as a file or a clip. */
export function ShareDialog({
  title = 'Share',
  record,
  own,
  moment,
  clips,
  onClose,
  children,
  ...props
}: Props): JSX.Element {
  const page = usePageUrl();
  const human = soleHumanOf(record);
  const [opens, setOpens] = useState<Opens>('race');
  const [seat, setSeat] = useState(props.seat ?? human ?? 0);
  const signs = own === true && human !== null;
  const name = signs ? preferences.value.name : undefined;
  const sent = useMemo(() => signed(record, name), [name]);
  const names = namesIn({ record: sent, seat }, 'Player');

  const at = moment?.at ?? { roundIndex: 0, tick: 0 };
  const links: Record<Opens, { title: string; query: ReplayQuery; note: string }> = {
    race: {
      title: 'A race',
      query: { race: seat },
      note: `Your friend plays the same marbles, with ${signs ? 'your' : `${names[seat]}’s`} ghost beside them.`,
    },
    replay: { title: 'The replay', query: {}, note: 'Your friend watches the match from its start.' },
    moment: {
      title: moment?.title ?? '',
      query: { moment: at },
      note: `The replay opens at ${formatTicks(at.tick)} in round ${at.roundIndex + 1}.`,
    },
  };
  const { query, note } = links[opens];
  // The link is packed only when it is sent, because a long replay takes a while.
  const url = (): string => page + formatShared(sent, query);
  const text = (): string =>
    opens === 'race'
      ? describeInvitation({ record: sent, seat }, signs)
      : 'Watch this match of Lose Your Marble.';
  const isLocal = page !== null && isOnThisMachine(page);
  const hasSheet = page !== null && !isLocal && canShare({ url: page });
  return (
    <Dialog title={title} class="wide share-dialog" onBack={onClose}>
      {isLocal && <LocalOnlyWarning />}
      <div class="columns">
        <div class="stack">
          {signs && <NameField />}
          <Choice<Opens>
            label="The link opens"
            options={moment === null ? ['race', 'replay'] : ['race', 'replay', 'moment']}
            describe={(each) => links[each].title}
            value={opens}
            onChange={setOpens}
          />
          {opens === 'race' && human === null && activeSeats(record.settings.goal).length > 1 && (
            <Choice<Seat>
              label="Whose ghost to race"
              options={[0, 1]}
              describe={(each) => names[each]}
              value={seat}
              onChange={setSeat}
            />
          )}
          <p class="caption link-note">{note}</p>
          <div class="row">
            {hasSheet && (
              <Button class="primary" icon="share" onClick={() => share({ text: text(), url: url() })}>
                Send link
              </Button>
            )}
            <Button
              class={hasSheet || isLocal ? '' : 'primary'}
              icon="link"
              first
              onClick={() => page !== null && copy('Link', url())}
            >
              Copy link
            </Button>
          </div>
        </div>
        <div class="stack">
          <ClipMaker record={sent} names={names} choices={clips} />
          <Button icon="download" onClick={() => downloadReplay(sent)}>
            Save the replay file
          </Button>
          {children}
        </div>
      </div>
      <Button onClick={onClose}>Close</Button>
    </Dialog>
  );
}
