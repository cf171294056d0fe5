import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { dismiss, lingers, type Notice, type NoticeAction, notices, task } from '../platform/notices';
import { Button } from './button';
import './notice-list.css';

function NoticeItem({ notice }: { notice: Notice }): JSX.Element {
  const take = (action: NoticeAction): void => {
    if (action.once) dismiss(notice);
    action.take();
  };
  return (
    <div class={`notice ${notice.kind}-notice`}>
      <div class="stack">
        <span>{notice.text}</span>
        {notice.actions.length > 0 && (
          <div class="row">
            {notice.actions.map((action) => (
              <Button key={action.text} onClick={() => take(action)}>
                {action.text}
              </Button>
            ))}
          </div>
        )}
      </div>
      {lingers(notice) && (
        <Button icon="close" label="Dismiss" class="quiet" onClick={() => dismiss(notice)} />
      )}
    </div>
  );
}

function Task(): JSX.Element | null {
  return (
    task.value && (
      <label class="notice task">
        <span>{task.value.text}</span>
        <progress value={task.value.share} />
      </label>
    )
  );
}

/**
 * The notices. Everything outside a modal dialog is inert, so the topmost dialog renders this list while one is open.
 * The list is a popover, so that it can appear outside the dialog's box.
 */
export function NoticeList(): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => void list.current?.togglePopover?.(true), []);
  return (
    <div class="notices" popover="manual" role="status" ref={list}>
      <Task />
      {notices.value.map((notice) => (
        <NoticeItem key={notice.text} notice={notice} />
      ))}
    </div>
  );
}
