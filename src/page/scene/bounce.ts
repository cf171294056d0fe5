// The physics of the marbles and splinters that spill from a burst tray. The units are cells and seconds.
const GRAVITY = 55;
/** The share of its speed that survives a bounce. */
const SPRING = 0.58;
const BOUNCES = 7;

/** An object's height above the floor, `seconds` after it was thrown upward at `speed` from `height`. */
export function heightAfter(seconds: number, height: number, speed: number, bounces = BOUNCES): number {
  const landingSpeed = Math.sqrt(speed ** 2 + 2 * GRAVITY * height);
  const flight = (speed + landingSpeed) / GRAVITY;
  if (seconds < flight) return height + speed * seconds - (GRAVITY * seconds ** 2) / 2;
  return bounces === 0 ? 0 : heightAfter(seconds - flight, 0, SPRING * landingSpeed, bounces - 1);
}

/** Where an object that would have reached `x` really is, after bouncing between walls at 0 and `width`. */
export function betweenWalls(x: number, width: number): number {
  const folded = Math.abs(x) % (2 * width);
  return Math.min(folded, 2 * width - folded);
}
