export interface RepeatTiming {
  repeatDelayMs: number;
  repeatRateMs: number;
}

/** Auto-repeat for held controls. The newest hold repeats; when it is let go, the one before resumes. */
export class Repeater<Action> {
  private held: { id: string; action: Action }[] = [];
  private heldMs = 0;

  hold(id: string, action: Action): void {
    if (this.held.some((other) => other.id === id)) return;
    this.held.push({ id, action });
    this.heldMs = 0;
  }

  release(id: string): void {
    if (this.held.at(-1)?.id === id) this.heldMs = 0;
    this.held = this.held.filter((other) => other.id !== id);
  }

  releaseAll(): void {
    this.held = [];
  }

  /** Returns the action to repeat in this frame, or null if none is due. Even a long frame gives only one repeat. */
  advance(elapsedMs: number, { repeatDelayMs, repeatRateMs }: RepeatTiming): Action | null {
    const newest = this.held.at(-1);
    if (newest === undefined) return null;
    this.heldMs += elapsedMs;
    if (this.heldMs < repeatDelayMs) return null;
    this.heldMs = repeatDelayMs - repeatRateMs + ((this.heldMs - repeatDelayMs) % repeatRateMs);
    return newest.action;
  }
}
