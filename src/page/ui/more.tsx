import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

interface Props {
  /** Short descriptions of the fields inside that differ from their defaults. They show while the section is closed. */
  changes: readonly string[];
  children: ComponentChildren;
}

/** A collapsible section for fields that most people never need. */
export function More({ changes, children }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="more" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        More {!open && changes.length > 0 && <span class="accent">{changes.join(', ')}</span>}
      </summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}
