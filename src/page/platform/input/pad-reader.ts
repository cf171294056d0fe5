// Which controls of one gamepad are down. With no standard mapping, its axes may be anything and rest anywhere.

export const AXIS_PREFIX = 'PadAxis';
const [UP, DOWN, LEFT, RIGHT] = ['Pad12', 'Pad13', 'Pad14', 'Pad15'];
/** The first two axes act as the d-pad: each one's negative way, then its positive. */
const STICK = [
  [LEFT, RIGHT],
  [UP, DOWN],
];
/** A hat is a d-pad on one axis: eight ways clockwise from up run from -1 to 1, and it rests beyond. Diagonals are null. */
const HAT = [UP, null, RIGHT, null, DOWN, null, LEFT, null];
const HAT_REST = 1.1;
/** Two thresholds, so that a stick resting near one does not chatter. */
const PUSH = 0.6;
const LET_GO = 0.4;
/** An axis first seen off centre was only being pushed if it then stays this long in the middle. */
const CENTRED_MS = 250;

interface Axis {
  rest: number;
  centredMs: number;
  isHat: boolean;
}

export class PadReader {
  down: ReadonlySet<string> = new Set();
  private readonly axes: Axis[];
  /** Buttons on since it was first seen, as a flight stick's switches are. */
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
      const code = isHat ? HAT[Math.round((axes[index] + 1) * 3.5)] : this.wayOf(pushes, index);
      if (code) down.add(code);
    }
    this.down = down;
  }

  private wayOf(pushes: number[], index: number): string | null {
    const push = pushes[index];
    const code = STICK[index]?.[Number(push > 0)] ?? `${AXIS_PREFIX}${index}${push > 0 ? '+' : '-'}`;
    const across = Math.abs(pushes[1 - index] ?? 0);
    return Math.abs(push) > (this.down.has(code) ? LET_GO : PUSH) && Math.abs(push) >= across ? code : null;
  }
}

/** The axis's value, or 0 on the side where it rests. It learns from the value as it goes. */
function pushOf(axis: Axis, value: number, elapsedMs: number): number {
  axis.isHat ||= value > HAT_REST;
  axis.centredMs = Math.abs(value) < LET_GO / 2 ? axis.centredMs + elapsedMs : 0;
  if (axis.centredMs >= CENTRED_MS) axis.rest = 0;
  return axis.isHat || Math.sign(value) * axis.rest > LET_GO ? 0 : value;
}
