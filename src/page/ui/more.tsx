import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';

interface Props {
  title?: string;
  /** Short descriptions of the fields inside that differ from their defaults. They show while the section is closed. */
  changes?: readonly string[];
  children: ComponentChildren;
}

/** A collapsible section for what most people never need. */
export function More({ title = 'More', changes = [], children }: Props): JSX.Element {
  const [open, setOpen] = useState(false);
  return (
    <details class="more" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>
        {title} {!open && changes.length > 0 && <span class="accent">{changes.join(', ')}</span>}
      </summary>
      {open && <div class="stack">{children}</div>}
    </details>
  );
}
