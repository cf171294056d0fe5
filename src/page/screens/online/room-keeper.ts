// What a player's browser keeps of a room: their seat, and the replay of each match.
import type { OnlineMatch } from '../../../core/online/online-match';
import type { Peer } from '../../../core/online/peer';
import type { Ticket } from '../../../core/online/protocol';
import { persistOnce } from '../../platform/storage/persistence';
import { Autosave } from '../match/autosave';
import { forgetSeat, keepSeat } from './seats';

/**
 * The keys are stored only this often, because a page takes back from the other player whatever it has lost. They are
 * needed only if both players lose their pages at once.
 */
const KEYS_EVERY_MS = 15_000;

export class RoomKeeper {
  private replay: { match: OnlineMatch; autosave: Autosave } | null = null;
  /** Everything but the keys, as it was when the seat was last stored. */
  private storedFacts = '';
  private storedLength = 0;
  private sinceStoredMs = 0;

  constructor(
    private readonly peer: Peer,
    private readonly ticket: Ticket,
    private readonly invitation: string,
  ) {}

  advance(elapsedMs: number): void {
    const { name, config, match, contact, hasConnected } = this.peer;
    this.sinceStoredMs += elapsedMs;
    const facts = JSON.stringify([name, config, match?.status(), contact.witness, hasConnected]);
    const hasNewKeys = (match?.sync.length ?? 0) !== this.storedLength;
    if (facts !== this.storedFacts || (hasNewKeys && this.sinceStoredMs >= KEYS_EVERY_MS)) this.storeSeat();
    this.storedFacts = facts;
    this.saveReplay(elapsedMs);
  }

  /** Stores everything at once. Call it when the page may be about to close. */
  keep(): void {
    this.storeSeat();
    this.replay?.autosave.stash();
  }

  /** Forgets the seat. The replays stay. */
  giveUpSeat(): void {
    forgetSeat(this.ticket.secret);
  }

  private storeSeat(): void {
    const { peer, ticket, invitation } = this;
    this.sinceStoredMs = 0;
    this.storedLength = peer.match?.sync.length ?? 0;
    const hasSeat = peer.role === 'host' || peer.config?.guest === peer.id || peer.match !== null;
    if (hasSeat && peer.hasConnected && !peer.hasLeft)
      keepSeat({ ticket, invitation, name: peer.name, saved: peer.save() });
  }

  private saveReplay(elapsedMs: number): void {
    const { match } = this.peer;
    if (match !== (this.replay?.match ?? null)) {
      void this.replay?.autosave.save();
      this.replay = match && { match, autosave: new Autosave(match, match.id) };
    }
    if (match?.ending) persistOnce();
    if (match?.flow?.takesKeys) this.replay?.autosave.played([], elapsedMs);
    else void this.replay?.autosave.save();
  }
}
