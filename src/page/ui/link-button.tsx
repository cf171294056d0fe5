import type { ComponentChildren, JSX } from 'preact';
import { isOnThisMachine } from '../platform/local-server';
import { usePageUrl } from '../platform/page-urls';
import { copy } from '../platform/share';
import { Button } from './button';

/** Says so if nobody else could open a URL. */
export function LocalOnlyNote({ url }: { url: string | null }): JSX.Element | null {
  if (url === null || !isOnThisMachine(url)) return null;
  return <span class="caption local-only">This link opens only on this computer.</span>;
}

interface Props {
  /** What the notice calls the text that was copied. */
  what: string;
  /** The query and fragment that follow the page's address. */
  suffix: string;
  /** Puts the link into a message. */
  inMessage?(url: string): string;
  disabled?: boolean;
  class?: string;
  children: ComponentChildren;
}

/** A button that copies a link to this page. */
export function LinkButton({
  what,
  suffix,
  inMessage = String,
  disabled,
  children,
  ...rest
}: Props): JSX.Element {
  const page = usePageUrl();
  return (
    <div class="link-button">
      <Button
        icon="link"
        class={rest.class}
        disabled={disabled || page === null}
        onClick={() => copy(what, inMessage(page + suffix))}
      >
        {children}
      </Button>
      <LocalOnlyNote url={page} />
    </div>
  );
}
