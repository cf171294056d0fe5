// How a spilt thing moves, in cells and seconds.
const GRAVITY = 55;
/** The share of its speed that survives a bounce. */
const SPRING = 0.58;
const BOUNCES = 7;

/** Its height above the floor, some time after it was thrown upward at `speed`. */
export function heightAfter(seconds: number, height: number, speed: number, bounces = BOUNCES): number {
  const landingSpeed = Math.sqrt(speed ** 2 + 2 * GRAVITY * height);
  const flight = (speed + landingSpeed) / GRAVITY;
  if (seconds < flight) return height + speed * seconds - (GRAVITY * seconds ** 2) / 2;
  return bounces === 0 ? 0 : heightAfter(seconds - flight, 0, SPRING * landingSpeed, bounces - 1);
}

/** Where something that would have reached `x` is, having come back off walls at 0 and `width`. */
export function betweenWalls(x: number, width: number): number {
  const folded = Math.abs(x) % (2 * width);
  return Math.min(folded, 2 * width - folded);
}
