import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { MAX_NAME_LENGTH, type Summary } from '../../../core/replay/entry';
import { openAnything } from '../../platform/navigation/open';
import { deleteReplays } from '../../platform/storage/replays';
import { Button } from '../../ui/button';
import { Dialog } from '../../ui/dialog';
import { TextField } from '../../ui/fields';
import { mark, report, titleOf } from './entry-actions';

export type Action = { kind: 'rename' | 'delete'; summary: Summary } | { kind: 'link' };

export function ActionDialog({ action, onClose }: { action: Action; onClose(): void }): JSX.Element {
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
