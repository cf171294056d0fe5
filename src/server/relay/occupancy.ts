import type { RelayLimits } from '../../core/online/limits';
import type { Refusal } from '../../core/online/refusals';
import type { Visitor } from './visitor';

/**
 * Tracks who is in each room on this relay, to enforce the limits on rooms, guests and watchers. A visitor who
 * reconnects replaces their earlier self, and so is not counted twice.
 */
export class Occupancy {
  private readonly rooms = new Map<string, Map<string, Visitor>>();

  constructor(private readonly limits: RelayLimits) {}

  refusalFor({ room, role, id }: Visitor): Refusal | null {
    const present = this.rooms.get(room);
    if (present === undefined) return this.rooms.size < this.limits.rooms ? null : 'rooms';
    const alike = [...present.values()].filter((other) => other.role === role && other.id !== id).length;
    if (role === 'watcher') return alike < this.limits.watchers ? null : 'watchers';
    return alike < this.limits.guests ? null : 'full';
  }

  enter(visitor: Visitor): void {
    const present = this.rooms.get(visitor.room) ?? new Map();
    this.rooms.set(visitor.room, present.set(visitor.id, visitor));
  }

  leave(visitor: Visitor): void {
    const present = this.rooms.get(visitor.room);
    if (present?.get(visitor.id) === visitor) present.delete(visitor.id);
    if (present?.size === 0) this.rooms.delete(visitor.room);
  }
}
