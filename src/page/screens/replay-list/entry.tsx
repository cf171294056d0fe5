import type { JSX } from 'preact';
import { describeTuning } from '../../../core/ai/tuning';
import type { Bot } from '../../../core/match/settings';
import type { Attempt } from '../../../core/race/attempt';
import type { Summary } from '../../../core/replay/entry';
import { RULESET_TITLES } from '../../../core/rules/ruleset';
import { push } from '../../platform/navigation/route-stack';
import { notify } from '../../platform/notices';
import { download } from '../../platform/share';
import { loadAttempt } from '../../platform/storage/attempts';
import { loadDocument } from '../../platform/storage/replays';
import { isSavedLevel } from '../../platform/storage/storage-full';
import { Button } from '../../ui/button';
import { Face, isSecondPerson } from '../../ui/face';
import type { Action } from './action-dialog';
import { mark, outcomeOf, report, titleOf } from './entry-actions';
import { savedAtFormat } from './use-replays';

const KEPT_FOR_CAMPAIGN =
  'The campaign goes on from this match. You can delete it once you finish that level, or start it again.';

interface Props {
  summary: Summary;
  /** It is the player's best of several attempts with the same seed, rules and opponent. */
  isBest: boolean;
  showsSeed: boolean;
  onAction(action: Action): void;
}

/** An attempt lists its course's delays, so that two on one course read alike however many rounds each had. */
function describeBot(bot: Bot, attempt: Attempt | null): string {
  const delays = attempt?.delays.length ? attempt.delays : [bot.stepMs];
  return [`${delays.join(' then ')} ms`, ...describeTuning(bot)].join(', ');
}

/** One saved replay in the list. */
export function Entry({ summary, isBest, showsSeed, onAction }: Props): JSX.Element {
  const { id, players, savedAt, seed, starred, goal, ruleset = 'classic' } = summary;
  const versus = goal === 'versus';
  const title = titleOf(summary);
  const facts = [
    outcomeOf(summary),
    isSavedLevel(summary) && 'campaign level under way',
    RULESET_TITLES[ruleset],
    ...players.map((player) => versus && player.kind === 'bot' && describeBot(player, summary.attempt)),
    // No-break spaces keep the date on one line.
    savedAtFormat.format(savedAt).replaceAll(' ', '\u00a0'),
  ];
  const watch = (): Promise<void> =>
    loadAttempt(id).then(({ record, own }) => push({ name: 'replay', record, own }), report);
  const star = (): Promise<void> => mark(id, { starred: !starred }).catch(report);
  const save = (): Promise<void> =>
    loadDocument(id).then(
      (document) => download(`${title} ${seed}`, JSON.stringify(document ?? null, null, 2)),
      report,
    );
  const ask = (kind: 'rename' | 'delete') => (): void => onAction({ kind, summary });
  return (
    <div class="entry">
      <Button class="quiet entry-main" onClick={watch}>
        <Face player={players[versus ? 1 : 0]} second={versus && isSecondPerson(players, 1)} />
        <span>
          <span class="entry-title">
            {isBest && <span class="best-badge">Best</span>} <bdi>{title}</bdi>
          </span>
          <span class="caption">
            {facts.filter(Boolean).join(' · ')}
            {showsSeed && ' · '}
            {showsSeed && <bdi>{seed}</bdi>}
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
    </div>
  );
}
