import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { dismiss, lingers, type Notice, type NoticeAction, notices, task } from '../platform/notices';
import { Button } from './button';
import './notice-list.css';

function Shown({ notice }: { notice: Notice }): JSX.Element {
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

/** All else is inert under a modal dialog, so the topmost one holds this list. As a popover it stands outside its box. */
export function NoticeList(): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  useEffect(() => void list.current?.togglePopover?.(true), []);
  return (
    <div class="notices" popover="manual" role="status" ref={list}>
      <Task />
      {notices.value.map((notice) => (
        <Shown key={notice.text} notice={notice} />
      ))}
    </div>
  );
}
