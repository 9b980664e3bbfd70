/** Exact arithmetic, as in engine/arithmetic.py. */

/** Positions are whole numbers of these to the step. */
export const FINE = 256;
/** Levels are whole numbers of these to 1. */
export const MILLI = 1000;
export const TICKS_PER_SECOND = 30;
const FAR = 100_000 * FINE;

export type Point = [x: number, y: number];

export const halfUp = (x: number) => Math.floor(x + 0.5);
export const bounded = (x: number) => Math.max(-FAR, Math.min(FAR, x));
export const ticks = (seconds: number) => halfUp(seconds * TICKS_PER_SECOND);
export const fine = (steps: number) => bounded(halfUp(steps * FINE));
export const milli = (level: number) => halfUp(level * MILLI);

const UNIT = 65_536;
const SINES = Array.from({ length: 360 }, (_, degrees) =>
  Math.round(Math.sin((degrees * Math.PI) / 180) * UNIT),
);
const sine = (degrees: number) => SINES[degrees % 360] ?? 0;

export const wrapped = (degrees: number) => ((degrees % 360) + 360) % 360;

/** a / b to the nearest whole number, halves up, for b > 0. */
export function divide(a: number, b: number): number {
  return Math.floor((2 * a + b) / (2 * b));
}

export function along(heading: number, length: number): Point {
  return [divide(length * sine(heading + 90), UNIT), divide(length * sine(heading), UNIT)];
}

export function lengthOf(dx: number, dy: number): number {
  return Math.floor(Math.sqrt(bounded(dx) ** 2 + bounded(dy) ** 2));
}

/** The whole degree nearest to the direction of (dx, dy). */
export function headingOf(dx: number, dy: number): number {
  const overshoot = (degrees: number) =>
    Math.abs(bounded(dx)) * sine(degrees) - Math.abs(bounded(dy)) * sine(degrees + 90);
  let angle = 0;
  while (overshoot(angle) < 0) angle += 1;
  if (angle && -overshoot(angle - 1) < overshoot(angle)) angle -= 1;
  if (dx < 0) angle = 180 - angle;
  return dy < 0 ? wrapped(-angle) : angle;
}
