import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { announcement, dismiss, notices } from '../shell/notices';
import { uncopied } from '../shell/share';
import { Button } from './button';
import { TextField } from './fields';
import { Dialog } from './screen';

function CopyByHand({ text }: { text: string }): JSX.Element {
  const close = (): void => {
    uncopied.value = null;
  };
  return (
    <Dialog title="Copy by hand">
      <TextField
        label="The browser refused the clipboard. Select this and copy it."
        value={text}
        onChange={() => undefined}
        first
      />
      <Button back onClick={close}>
        Done
      </Button>
    </Dialog>
  );
}

function Announcer(): JSX.Element {
  return (
    <p class="visually-hidden" aria-live="polite">
      {announcement.value}
    </p>
  );
}

export function Notices(): JSX.Element {
  const list = useRef<HTMLDivElement>(null);
  const shown = notices.value;
  // Showing a popover anew lifts it above any open dialog.
  useLayoutEffect(() => {
    list.current?.togglePopover?.(false);
    list.current?.togglePopover?.(true);
  }, [shown]);
  return (
    <>
      <div class="notices" popover="manual" role="status" ref={list}>
        {shown.map((notice) => (
          <div key={notice.text} class={`notice ${notice.kind}-notice`}>
            <span>{notice.text}</span>
            {notice.kind === 'problem' && (
              <Button icon="close" label="Dismiss" class="quiet" onClick={() => dismiss(notice)} />
            )}
          </div>
        ))}
      </div>
      <Announcer />
      {uncopied.value !== null && <CopyByHand text={uncopied.value} />}
    </>
  );
}
