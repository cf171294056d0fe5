import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

interface Props {
  /** What inside it is not as usual. It shows while the fields are hidden. */
  changes: readonly string[];
  children: ComponentChildren;
}

/** Fields that most people never need. */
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
