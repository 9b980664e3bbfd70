/** How far through a move a figure is. Its body and its face both go by this. */

import { ramp } from "../curves";
import type { Performing } from "../puppet";

/** Seconds for a built-in move to take over from a stance, and to hand back to it. */
const [ENTRY, EXIT] = [0.3, 0.45];

/** The move that is made upright, and played lying on one's back. */
export const LIE = "lie";

export const isCapture = (name: string) => /\.bvh$/i.test(name);

export function underWay(move: Performing | null): move is Performing {
  return move !== null && (move.repeat === true || move.seconds < move.length);
}

/** From 0 to 1, through the present pass. */
export function phaseOf({ seconds, length }: Performing): number {
  return length > 0 ? (seconds / length) % 1 : 0;
}

/** How fully a move that begins and ends at rest has taken over. */
export function presenceOf(move: Performing): number {
  const since = phaseOf(move) * move.length;
  return ramp(0, ENTRY, since) * ramp(0, EXIT, move.length - since);
}
