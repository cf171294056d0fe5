// Works out which controls of one gamepad are down. On a gamepad with no standard mapping, an axis may be a stick, a
// trigger or a d-pad, and may rest at any value.

export const AXIS_PREFIX = 'PadAxis';
const [UP, DOWN, LEFT, RIGHT] = ['Pad12', 'Pad13', 'Pad14', 'Pad15'];
/** The first two axes act as the d-pad. Each row has an axis's negative direction, then its positive one. */
const STICK = [
  [LEFT, RIGHT],
  [UP, DOWN],
];
/**
 * A hat is a d-pad that is reported on one axis. Its eight directions go clockwise from up as the value goes from -1 to
 * 1, and it rests at a value above 1. The diagonals are null, because they are ignored.
 */
const HAT = [UP, null, RIGHT, null, DOWN, null, LEFT, null];
const HAT_REST = 1.1;
/** An axis goes down above `PUSH` and up below `LET_GO`. With one threshold, a stick resting near it would chatter. */
const PUSH = 0.6;
const LET_GO = 0.4;
/** An axis is assumed to rest where it was first seen, until it has stayed in the middle for this long. */
const CENTRED_MS = 250;

interface Axis {
  rest: number;
  centredMs: number;
  isHat: boolean;
}

/** Reads one gamepad in each frame, and keeps the codes of its pressed controls in `down`. */
export class PadReader {
  down: ReadonlySet<string> = new Set();
  private readonly axes: Axis[];
  /** Buttons that have been on since the device was first seen, like a flight stick's switches. They are ignored. */
  private readonly latched: Set<number>;

  constructor({ mapping, axes, buttons }: Gamepad) {
    const known = mapping !== '';
    this.axes = axes.map((value) => ({ rest: known ? 0 : value, centredMs: 0, isHat: false }));
    this.latched = new Set(buttons.flatMap(({ pressed }, index) => (pressed && !known ? [index] : [])));
  }

  read({ axes, buttons }: Gamepad, elapsedMs: number): void {
    const down = new Set<string>();
    for (const [index, { pressed }] of buttons.entries()) {
      if (!pressed) this.latched.delete(index);
      else if (!this.latched.has(index)) down.add(`Pad${index}`);
    }
    const pushes = this.axes.map((axis, index) => pushOf(axis, axes[index], elapsedMs));
    for (const [index, { isHat }] of this.axes.entries()) {
      const code = isHat ? HAT[Math.round((axes[index] + 1) * 3.5)] : this.directionOf(pushes, index);
      if (code) down.add(code);
    }
    this.down = down;
  }

  private directionOf(pushes: number[], index: number): string | null {
    const push = pushes[index];
    const code = STICK[index]?.[Number(push > 0)] ?? `${AXIS_PREFIX}${index}${push > 0 ? '+' : '-'}`;
    const across = Math.abs(pushes[1 - index] ?? 0);
    return Math.abs(push) > (this.down.has(code) ? LET_GO : PUSH) && Math.abs(push) >= across ? code : null;
  }
}

/** Returns the axis's value, or 0 on the side where it rests. It also updates what is known about the axis. */
function pushOf(axis: Axis, value: number, elapsedMs: number): number {
  axis.isHat ||= value > HAT_REST;
  axis.centredMs = Math.abs(value) < LET_GO / 2 ? axis.centredMs + elapsedMs : 0;
  if (axis.centredMs >= CENTRED_MS) axis.rest = 0;
  return axis.isHat || Math.sign(value) * axis.rest > LET_GO ? 0 : value;
}
