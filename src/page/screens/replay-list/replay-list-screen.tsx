import { signal } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { capitalised, counted, formatCount } from '../../../core/common/words';
import type { Summary } from '../../../core/replay/entry';
import {
  bestAttemptsIn,
  type Filter,
  filterReplays,
  groupBySeed,
  NO_FILTER,
  opponentsIn,
  RESULT_FILTERS,
} from '../../../core/replay/list';
import { openAnything } from '../../platform/navigation/open';
import { FULL_TEXT, STORAGE_FULL_ACTIONS, storageFull } from '../../platform/storage/storage-full';
import { Button } from '../../ui/button';
import { FileButton, Select, TextField, Toggle } from '../../ui/fields';
import { Card, Screen } from '../../ui/screen';
import { type Action, ActionDialog } from './action-dialog';
import { SeedGroup } from './seed-group';
import { useSavedReplays } from './use-replays';
import './replay-list-screen.css';

const PAGE_SIZE = 30;

/** The filter is held outside the screen, so that it is still set when the player comes back from a replay. */
const filter = signal(NO_FILTER);

function changeFilter(change: Partial<Filter>): void {
  filter.value = { ...filter.value, ...change };
}

function Filters({ all }: { all: readonly Summary[] }): JSX.Element {
  const { search, opponent, result, starred } = filter.value;
  const opponents = useMemo(() => opponentsIn(all), [all]);
  return (
    <Card class="replay-filters">
      <TextField label="Search" value={search} onChange={(search) => changeFilter({ search })} />
      <Select<string | null>
        label="Opponent"
        options={[null, ...opponents]}
        describe={(name) => name ?? 'Any'}
        value={opponent}
        onChange={(opponent) => changeFilter({ opponent })}
      />
      <Select<Filter['result']>
        label="Result"
        options={[null, ...RESULT_FILTERS]}
        describe={(each) => capitalised(each ?? 'any')}
        value={result}
        onChange={(result) => changeFilter({ result })}
      />
      <Toggle label="Starred only" value={starred} onChange={(starred) => changeFilter({ starred })} />
    </Card>
  );
}

function Entries({
  all,
  onAction,
}: {
  all: readonly Summary[];
  onAction(action: Action): void;
}): JSX.Element {
  const [shown, setShown] = useState(PAGE_SIZE);
  const bests = useMemo(() => bestAttemptsIn(all), [all]);
  const found = useMemo(() => filterReplays(all, filter.value), [all, filter.value]);
  const groups = useMemo(() => groupBySeed(found), [found]);
  return (
    <>
      <Filters all={all} />
      {found.length < all.length && (
        <Card class="row replay-list-tools found">
          <p role="status">
            Found {found.length === 0 ? 'none' : formatCount(found.length)} of {counted(all.length, 'replay')}
            .
          </p>
          <Button class="chip" onClick={() => changeFilter(NO_FILTER)}>
            Show all
          </Button>
        </Card>
      )}
      <ul class="stack entries">
        {groups.slice(0, shown).map((group) => (
          <SeedGroup key={group[0].seed} {...{ group, bests, onAction }} />
        ))}
      </ul>
      {groups.length > shown && (
        <Button onClick={() => setShown(shown + 3 * PAGE_SIZE)}>Show more of {found.length}</Button>
      )}
    </>
  );
}

export function ReplayListScreen(): JSX.Element {
  const all = useSavedReplays();
  const [action, setAction] = useState<Action | null>(null);
  return (
    <Screen title="Replays" class="narrow">
      <Card class="row replay-list-tools">
        <FileButton text="Open a file" onPick={openAnything} />
        <Button icon="link" onClick={() => setAction({ kind: 'link' })}>
          Open a link
        </Button>
        <span class="caption for-keys">Or drop a file anywhere.</span>
      </Card>
      {storageFull.value && (
        <Card class="row">
          <p class="problem">{FULL_TEXT}</p>
          {STORAGE_FULL_ACTIONS.map(({ text, take }) => (
            <Button key={text} onClick={take}>
              {text}
            </Button>
          ))}
        </Card>
      )}
      {(all === 'blocked' || all.length === 0) && (
        <Card>
          <p>
            {all === 'blocked'
              ? 'Browser storage is blocked, so no replays are kept. Files and links still open.'
              : 'No replays yet. Every match you play is saved here by itself.'}
          </p>
        </Card>
      )}
      {typeof all !== 'string' && all.length > 0 && <Entries all={all} onAction={setAction} />}
      {action && <ActionDialog action={action} onClose={() => setAction(null)} />}
    </Screen>
  );
}
