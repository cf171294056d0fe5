import type { JSX } from 'preact';

/** Explains how to host a relay. It is shown when the page has none. */
export function HostingNote(): JSX.Element {
  return (
    <>
      <p>
        Playing online needs a relay, and this copy of the game has none. To host one, run this in the game’s
        folder on a computer:
      </p>
      <p>
        <code>npm start -- --host 0.0.0.0</code>
      </p>
      <p class="caption">
        Then open the address that it prints. A web site can name a relay with <code>VITE_RELAY</code> when it
        is built; docs/hosting.md in the game’s package has the steps.
      </p>
    </>
  );
}
