import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { describeTuning } from '../../../core/ai/tuning';
import { summariseEnding } from '../../../core/match/ending';
import { formatTicks, seatNames } from '../../../core/match/names';
import { MAX_NAME_LENGTH, type Summary } from '../../../core/replay/entry';
import { readReplay } from '../../../core/replay/read';
import { RULESET_TITLES } from '../../../core/rules/ruleset';
import { openAnything } from '../../platform/navigation/open';
import { push } from '../../platform/navigation/route-stack';
import { notify, notifyOf } from '../../platform/notices';
import { download } from '../../platform/share';
import { isFull } from '../../platform/storage/database';
import { persistOnce } from '../../platform/storage/persistence';
import { deleteReplays, loadDocument, relabel } from '../../platform/storage/replays';
import {
  FULL_TEXT,
  isSavedLevel,
  STORAGE_FULL_ACTIONS,
  storageFull,
} from '../../platform/storage/storage-full';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Face, isSecondPerson } from '../../ui/face';
import { FileButton, TextField, Toggle } from '../../ui/fields';
import { Card, Screen } from '../../ui/screen';
import { savedAtFormat, useSavedReplays } from './use-replays';
import './replay-list-screen.css';

const PAGE_SIZE = 30;
const SOLO_TITLES = new Map([
  ['timed', 'Timed practice'],
  ['endless', 'Endless practice'],
  ['quota', 'Bonus round'],
]);

const KEPT_FOR_CAMPAIGN =
  'The campaign goes on from this match. You can delete it once you finish that level, or start it again.';

const titleOf = ({ name, goal, players }: Summary): string =>
  name || (SOLO_TITLES.get(goal) ?? seatNames(players).join(' v '));

const report = (error: unknown): void =>
  isFull(error)
    ? notify('Browser storage is full, so that was not saved.', 'problem', STORAGE_FULL_ACTIONS)
    : notifyOf(error);
const loadText = async (id: string): Promise<string> =>
  JSON.stringify((await loadDocument(id)) ?? null, null, 2);

async function watch({ id }: Summary): Promise<void> {
  push({ name: 'replay', record: readReplay(await loadText(id)).record });
}

const mark: typeof relabel = (id, change) => {
  persistOnce();
  return relabel(id, change);
};

type Action = { kind: 'rename' | 'delete'; summary: Summary } | { kind: 'link' };

function Entry({ summary, onAction }: { summary: Summary; onAction(action: Action): void }): JSX.Element {
  const {
    id,
    players,
    score,
    decided,
    ending,
    ticks,
    savedAt,
    seed,
    starred,
    goal,
    aids,
    ruleset = 'classic',
  } = summary;
  const versus = goal === 'versus';
  const title = titleOf(summary);
  const facts = [
    versus && score.join('–'),
    ending && summariseEnding(ending, seatNames(players)),
    RULESET_TITLES[ruleset],
    ...players.map(
      (player) =>
        versus && player.kind === 'bot' && [`${player.stepMs} ms`, ...describeTuning(player)].join(', '),
    ),
    aids.includes('takeover') && 'taken over',
    aids.includes('hints') && 'hints',
    !decided && (isSavedLevel(summary) ? 'campaign level under way' : 'unfinished'),
    formatTicks(ticks),
    savedAtFormat.format(savedAt),
  ];
  const star = (): Promise<void> => mark(id, { starred: !starred }).catch(report);
  const save = (): Promise<void> => loadText(id).then((text) => download(`${title} ${seed}`, text), report);
  const ask = (kind: 'rename' | 'delete') => (): void => onAction({ kind, summary });
  return (
    <li class="card entry">
      <Button class="quiet entry-main" onClick={() => watch(summary).catch(report)}>
        <Face player={players[versus ? 1 : 0]} second={versus && isSecondPerson(players, 1)} />
        <span>
          <bdi class="entry-title">{title}</bdi>
          <span class="caption">
            {facts.filter(Boolean).join(' · ')} · <bdi>{seed}</bdi>
          </span>
        </span>
      </Button>
      <div class="row tight">
        <Button icon="star" label="Star" class="quiet star" pressed={starred} onClick={star} />
        <Button icon="pencil" label="Rename" class="quiet" onClick={ask('rename')} />
        <Button icon="download" label="Download" class="quiet" onClick={save} />
        <Button
          icon="trash"
          label="Delete"
          class="quiet"
          onClick={isSavedLevel(summary) ? () => notify(KEPT_FOR_CAMPAIGN) : ask('delete')}
        />
      </div>
    </li>
  );
}

function ActionDialog({ action, onClose }: { action: Action; onClose(): void }): JSX.Element {
  const [text, setText] = useState(action.kind === 'rename' ? action.summary.name : '');
  const perform = (): Promise<void> => {
    if (action.kind === 'link') return openAnything(text);
    return action.kind === 'rename'
      ? mark(action.summary.id, { name: text.trim(), namedByFile: false })
      : deleteReplays([action.summary.id]);
  };
  const submit = (event: Event): void => {
    event.preventDefault();
    onClose();
    perform().catch(report);
  };
  const verb = { link: 'Open', rename: 'Save', delete: 'Delete' }[action.kind];
  return (
    <Dialog
      onBack={onClose}
      title={{ link: 'Open a link', rename: 'Name this replay', delete: 'Delete this replay?' }[action.kind]}
    >
      <form class="stack" onSubmit={submit}>
        {action.kind === 'delete' && <bdi>{titleOf(action.summary)}</bdi>}
        {action.kind === 'rename' && (
          <TextField label="Name" first maxLength={MAX_NAME_LENGTH} value={text} onChange={setText} />
        )}
        {action.kind === 'link' && <TextField label="Link" first value={text} onChange={setText} />}
        <div class="row">
          <button type="submit" class="button primary">
            {verb}
          </button>
          <Button first={action.kind === 'delete'} onClick={onClose}>
            Cancel
          </Button>
        </div>
      </form>
    </Dialog>
  );
}

export function ReplayListScreen(): JSX.Element {
  const all = useSavedReplays();
  const [starredOnly, setStarredOnly] = useState(false);
  const [shown, setShown] = useState(PAGE_SIZE);
  const [action, setAction] = useState<Action | null>(null);
  const listed = typeof all === 'string' ? [] : all.filter(({ starred }) => starred || !starredOnly);
  const emptyText = starredOnly
    ? 'No replay is starred.'
    : 'No replays yet. Every match you play is saved here by itself.';
  return (
    <Screen title="Replays" class="narrow">
      <Card class="row replay-list-tools">
        <FileButton text="Open a file" onPick={openAnything} />
        <Button icon="link" onClick={() => setAction({ kind: 'link' })}>
          Open a link
        </Button>
        <Toggle label="Starred only" value={starredOnly} onChange={setStarredOnly} />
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
      {all !== 'loading' && listed.length === 0 && (
        <Card>
          <p>
            {all === 'blocked'
              ? 'Browser storage is blocked, so no replays are kept. Files and links still open.'
              : emptyText}
          </p>
        </Card>
      )}
      <ul class="stack entries">
        {listed.slice(0, shown).map((summary) => (
          <Entry key={summary.id} summary={summary} onAction={setAction} />
        ))}
      </ul>
      {listed.length > shown && (
        <Button onClick={() => setShown(shown + 3 * PAGE_SIZE)}>Show more of {listed.length}</Button>
      )}
      {action && <ActionDialog action={action} onClose={() => setAction(null)} />}
    </Screen>
  );
}
