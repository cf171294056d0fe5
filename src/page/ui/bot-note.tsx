import type { JSX } from 'preact';

/** The note that an outside bot sent with its plan. A long one scrolls, so that the panel keeps its size. */
export function BotNote({ text }: { text: string }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: what scrolls must be within reach of the keyboard
    <div class="bot-note" dir="auto" title={text} tabIndex={0}>
      {text || '–'}
    </div>
  );
}
