import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { counted } from '../../../core/common/words';
import { isOwnAttempt, type Summary } from '../../../core/replay/entry';
import { push } from '../../platform/navigation/route-stack';
import { loadAttempt } from '../../platform/storage/attempts';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { Select } from '../../ui/fields';
import { PLAY_AGAIN } from '../race/again';
import { playReplayAgain } from '../race/replay-again';
import type { Action } from './action-dialog';
import { Entry } from './entry';
import { outcomeOf, report, titleOf } from './entry-actions';
import { savedAtFormat } from './use-replays';

/** A seed shows this many of its latest attempts, and its best, until more are asked for. */
const FIRST_SHOWN = 3;
const MORE_SHOWN = 30;

interface Props {
  /** The replays of one seed, newest first. */
  group: readonly Summary[];
  bests: ReadonlySet<Summary>;
  onAction(action: Action): void;
}

const compare = (pair: readonly Summary[]): Promise<void> =>
  Promise.all(pair.map(({ id }) => loadAttempt(id))).then(
    (attempts) => push({ name: 'compare', attempts }),
    report,
  );

/** Asks which two attempts to show. It starts with the latest and the best. */
function PairDialog({ group, bests, onClose }: Omit<Props, 'onAction'> & { onClose(): void }): JSX.Element {
  const [pair, setPair] = useState([
    0,
    Math.max(
      1,
      group.findIndex((summary) => bests.has(summary)),
    ),
  ]);
  const describe = (index: number): string => {
    const summary = group[index];
    return [titleOf(summary), outcomeOf(summary), savedAtFormat.format(summary.savedAt)].join(' · ');
  };
  return (
    <Dialog title="Side by side" onBack={onClose}>
      {['On the left', 'On the right'].map((label, side) => (
        <Select
          key={label}
          {...{ label, describe }}
          options={group.map((_, index) => index)}
          value={pair[side]}
          onChange={(index) => setPair(pair.with(side, index))}
        />
      ))}
      <div class="row">
        <Button
          class="primary"
          first
          disabled={pair[0] === pair[1]}
          onClick={() => compare(pair.map((index) => group[index]))}
        >
          Open
        </Button>
        <Button onClick={onClose}>Cancel</Button>
      </div>
    </Dialog>
  );
}

/** The attempts at one seed. A seed that was played once is a plain entry. */
export function SeedGroup({ group, bests, onAction }: Props): JSX.Element {
  const [limit, setLimit] = useState(FIRST_SHOWN);
  const [choosing, setChoosing] = useState(false);
  const best = group.find((summary) => bests.has(summary));
  const shown = group.filter((summary, index) => index < limit || summary === best);
  const latest = group.find(isOwnAttempt) ?? group[0];
  const playAgain = (): Promise<void> =>
    loadAttempt(latest.id).then((replay) => playReplayAgain(replay, push), report);
  return (
    <li class="card seed-group">
      {group.length > 1 && (
        <div class="row seed-heading">
          <h2>
            <bdi translate={false}>{latest.seed}</bdi>{' '}
            <span class="caption">{counted(group.length, 'attempt')}</span>
          </h2>
          <Button
            class="chip"
            icon="scales"
            onClick={() => (group.length === 2 ? compare(group) : setChoosing(true))}
          >
            Side by side
          </Button>
          <Button class="chip strong" icon="again" onClick={playAgain}>
            {PLAY_AGAIN}
          </Button>
        </div>
      )}
      {shown.map((summary) => (
        <Entry
          key={summary.id}
          {...{ summary, onAction }}
          isBest={bests.has(summary)}
          showsSeed={group.length === 1}
        />
      ))}
      {shown.length < group.length && (
        <Button class="quiet" onClick={() => setLimit(limit + MORE_SHOWN)}>
          Show earlier attempts
        </Button>
      )}
      {choosing && <PairDialog {...{ group, bests }} onClose={() => setChoosing(false)} />}
    </li>
  );
}
