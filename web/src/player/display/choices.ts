/** The display that a viewer has chosen: in the address, or else on an earlier visit. */

import {
  type Display,
  LEAST_ARC,
  MOST_ARC,
  PLAIN,
  STEREO,
  WIDEST_EYES,
} from "../../stage/deep/display/display";
import { recall, remember } from "../storage";

const SWAPS: Record<string, boolean> = { "": true, 1: true, true: true, 0: false, false: false };

function kept(): object {
  return Object(recall(() => localStorage, "display"));
}

/** Whatever makes no sense is left as it is in `others`. */
export function readDisplay(given: object, others: Display): Display {
  const { stereo, eyes, swap, arc } = given as Record<string, unknown>;
  const number = (value: unknown, least: number, most: number) => {
    const read = Number.parseFloat(String(value));
    return read >= 0 ? read && Math.min(most, Math.max(least, read)) : undefined;
  };
  return {
    stereo: STEREO.find((mode) => mode === stereo) ?? others.stereo,
    eyes: number(eyes, 0, WIDEST_EYES) ?? others.eyes,
    swap: Object.entries(SWAPS).find(([word]) => word === String(swap))?.[1] ?? others.swap,
    arc: number(arc, LEAST_ARC, MOST_ARC) ?? others.arc,
  };
}

export function loadDisplay(): Display {
  const address = Object.fromEntries(new URLSearchParams(location.search));
  return readDisplay(address, readDisplay(kept(), PLAIN));
}

/** Only what the viewer changes is kept, so that one address does not alter later visits. */
export function saveDisplay(change: Partial<Display>): void {
  remember(() => localStorage, "display", { ...kept(), ...change });
}
