// Keeps the browser's history on the entry that the route stack asks for. Each of the game's entries holds its
// index, counted from the one on which the page first opened.

interface Destination {
  index: number;
  /** The query and fragment that the address bar shows there. */
  address: string;
}

const indexIn = (state: unknown): number | null => (typeof state === 'number' ? state : null);

export const currentAddress = (): string => location.search + location.hash;

/** What the player did to the history. */
export type HistoryMove = 'back' | 'forward' | 'address';

export class BrowserHistory {
  /** The entry that the browser is on. After a reload that can be any of ours. */
  index = indexIn(history.state) ?? 0;
  private destination: Destination = { index: this.index, address: currentAddress() };
  /** The last entry that is still in use, and can therefore be gone forward to. */
  private lastInUse = this.index;
  /** `history.go` works asynchronously. This is where it is heading, until it gets there. */
  private headingFor: number | null = null;

  constructor(onMove: (move: HistoryMove) => void) {
    addEventListener('popstate', ({ state }) => {
      const move = this.arrive(indexIn(state));
      if (move === null) this.travel();
      else onMove(move);
    });
  }

  goTo(destination: Destination): void {
    this.destination = destination;
    this.lastInUse = Math.min(this.lastInUse, destination.index);
    this.travel();
  }

  /** Returns null if the game made this move itself. An entry with no index is new: the player typed a fragment. */
  private arrive(index: number | null): HistoryMove | null {
    const [from, expected] = [this.index, this.headingFor];
    this.index = index ?? from + 1;
    this.headingFor = null;
    if (index !== null && index === expected) return null;
    if (index === null || currentAddress() !== '') return 'address';
    return index < from ? 'back' : 'forward';
  }

  private travel(): void {
    if (this.headingFor !== null) return;
    const { index, address } = this.destination;
    // An entry that is left loses its address, so that coming back to it does not start its match again.
    this.show(index === this.index ? address : '');
    this.lastInUse = Math.max(this.lastInUse, Math.min(index, this.index));
    // A Back that a screen refused is undone by going forward. If it pushed an entry without a new gesture instead,
    // Chromium would skip all of the game's entries at the next Back.
    const existing = Math.min(index, this.lastInUse);
    if (existing !== this.index) {
      this.headingFor = existing;
      history.go(existing - this.index);
    } else if (index > this.index) {
      history.pushState(++this.index, '');
      this.travel();
    }
  }

  private show(address: string): void {
    if (address !== currentAddress() || history.state !== this.index)
      history.replaceState(this.index, '', location.pathname + address);
  }
}
