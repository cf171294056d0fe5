import type { JSX } from 'preact';
import { isMenuOpen } from '../platform/navigation/layers';
import { announcement } from '../platform/notices';
import { uncopied } from '../platform/share';
import { Button } from './button';
import { Dialog } from './dialog';
import { TextField } from './fields';
import { NoticeList } from './notice-list';

function CopyByHand({ text }: { text: string }): JSX.Element {
  const close = (): void => {
    uncopied.value = null;
  };
  return (
    <Dialog title="Copy by hand" onBack={close}>
      <TextField label="The browser refused the clipboard. Select this and copy it." value={text} first />
      <Button onClick={close}>Done</Button>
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

/** Everything that may appear over any screen: notices, screen-reader announcements and the copy-by-hand dialog. */
export function Notices(): JSX.Element {
  return (
    <>
      {!isMenuOpen() && <NoticeList />}
      <Announcer />
      {uncopied.value !== null && <CopyByHand text={uncopied.value} />}
    </>
  );
}
