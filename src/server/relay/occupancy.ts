import type { RelayLimits } from '../../core/online/limits';
import type { Refusal } from '../../core/online/refusals';
import type { Visitor } from '../../core/online/visitor';

interface Room {
  /** The client address of the room's first visitor. The room counts against it for as long as anyone is there. */
  openedBy: string;
  visitors: Map<string, Visitor>;
}

/**
 * Tracks who is in each room on this relay, to enforce the limits on rooms, guests and watchers. A visitor who
 * reconnects replaces their earlier self, and so is not counted twice.
 */
export class Occupancy {
  private readonly rooms = new Map<string, Room>();

  constructor(private readonly limits: RelayLimits) {}

  refusalFor({ room, role, id }: Visitor, address: string): Refusal | null {
    const { limits, rooms } = this;
    const present = rooms.get(room)?.visitors;
    if (present === undefined) {
      if (rooms.size >= limits.rooms) return 'rooms';
      const opened = [...rooms.values()].filter(({ openedBy }) => openedBy === address).length;
      return opened < limits.roomsAnAddress ? null : 'address';
    }
    const alike = [...present.values()].filter((other) => other.role === role && other.id !== id).length;
    if (role === 'watcher') return alike < limits.watchers ? null : 'watchers';
    return alike < limits.guests ? null : 'guests';
  }

  enter(visitor: Visitor, address: string): void {
    const room = this.rooms.get(visitor.room) ?? { openedBy: address, visitors: new Map() };
    room.visitors.set(visitor.id, visitor);
    this.rooms.set(visitor.room, room);
  }

  leave(visitor: Visitor): void {
    const present = this.rooms.get(visitor.room)?.visitors;
    if (present?.get(visitor.id) === visitor) present.delete(visitor.id);
    if (present?.size === 0) this.rooms.delete(visitor.room);
  }
}
