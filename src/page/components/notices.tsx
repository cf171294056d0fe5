import type { JSX } from 'preact';
import { ClearOldDialog } from '../replay/clear-old-dialog';
import { announcement } from '../shell/notices';
import { uncopied } from '../shell/share';
import { clearingOld } from '../storage/room';
import { Button } from './button';
import { TextField } from './fields';
import { NoticeList } from './notice-list';
import { Dialog, openDialogs } from './screen';

function CopyByHand({ text }: { text: string }): JSX.Element {
  const close = (): void => {
    uncopied.value = null;
  };
  return (
    <Dialog title="Copy by hand">
      <TextField label="The browser refused the clipboard. Select this and copy it." value={text} first />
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

/** What may appear over any screen. */
export function Notices(): JSX.Element {
  return (
    <>
      {openDialogs.value.length === 0 && <NoticeList />}
      <Announcer />
      {uncopied.value !== null && <CopyByHand text={uncopied.value} />}
      {clearingOld.value && <ClearOldDialog />}
    </>
  );
}
