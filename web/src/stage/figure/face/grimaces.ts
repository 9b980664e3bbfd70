/** What a face does during the built-in moves that call for more than its mood. */

import { ramp, TAU } from "../curves";
import { LIE, phaseOf, presenceOf } from "../motion/progress";
import type { Performing } from "../puppet";
import { blendFaces, type Expression } from "./expression";

const beat = (seconds: number, perSecond: number) => Math.sin(seconds * perSecond * TAU);

const GRIMACES = new Map<string, (move: Performing) => Partial<Expression>>(
  Object.entries({
    bow: () => ({ lids: -0.7 }),
    lie: () => ({ lids: -1, innerBrow: 0.15, knit: 0, smile: 0.05, jaw: 0 }),
    shrug: () => ({ innerBrow: 0.8, outerBrow: 0.8, smile: -0.4, jaw: 0 }),
    recoil: () => ({ innerBrow: 1, outerBrow: 0.6, lids: 1, squint: 0, smile: -0.4, jaw: 0.7 }),
    weep: ({ seconds }: Performing) => ({
      innerBrow: 1,
      outerBrow: -0.7,
      knit: 0.8,
      lids: -1,
      squint: 0.6,
      smile: -1,
      jaw: 0.25 + 0.1 * beat(seconds, 1.4),
      tears: 1,
    }),
    laugh: ({ seconds }: Performing) => ({
      innerBrow: 0.5,
      outerBrow: 0.4,
      knit: 0,
      lids: -0.6,
      squint: 1.1,
      smile: 1.1,
      stretch: 0.7,
      jaw: 0.75 + 0.2 * beat(seconds, 2.9),
      teeth: 1,
      sneer: 0,
      tears: 0,
    }),
    embrace: (move: Performing) => ({
      innerBrow: 0.5,
      knit: 0,
      smile: 0.65,
      lids: -ramp(0.38, 0.56, phaseOf(move)),
    }),
    refuse: () => ({ innerBrow: -0.4, knit: 0.6, smile: -0.45 }),
  }),
);

export function duringMove(felt: Expression, move: Performing): Expression {
  const grimace = GRIMACES.get(move.name);
  const share = move.name === LIE ? 1 : presenceOf(move);
  return grimace ? blendFaces(felt, grimace(move), share) : felt;
}
