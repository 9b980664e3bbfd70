/** Where a named place is, as in engine/places.py. */

import { FINE, fine, type Point } from "../arithmetic";
import type { Doing } from "./doing";
import { lookUp, type Place } from "./program";
import type { Actor } from "./state";
import { ExpressionError } from "./values";

export const STEPS_PER_METRE = 100;
const ELBOW_ROOM = 130 * FINE;

/** A mark on the set that this audience is watching. */
export function mark({ world, audience }: Doing, name: string): Point | undefined {
  for (const viewer of world.viewers(audience)) {
    const set = world.state.standing.get(viewer)?.scenery?.set;
    const spot = set && lookUp(lookUp(world.movie.marks, set), name);
    if (spot) return [fine(spot[0] * STEPS_PER_METRE), fine(spot[1] * STEPS_PER_METRE)];
  }
  return undefined;
}

/** A character's name means the nearest of them, or else the mark with that name. */
export function locate(my: Doing, place: Place | undefined, seeker: Actor | null) {
  if (place === undefined) return undefined;
  if (typeof place !== "string") return [my.length(place[0]), my.length(place[1])] as Point;
  const known = my.world.troupes.has(place);
  const other = known && my.world.nearest(seeker, place);
  const found = other ? ([other.x, other.y] as Point) : mark(my, place);
  if (found || place === "pointer") return found ?? my.world.state.pointer;
  if (!known) throw new ExpressionError(`this set has no mark "${place}"`);
  return undefined;
}

/** The character's mark. Failing that a sprite goes in the centre, and figures in a row. */
export function ownSpot(my: Doing, character: string): Point {
  const found = mark(my, character);
  if (found || !my.world.character(character).look.figure) return found ?? [0, 0];
  const figures = [...my.world.state.actors.values()].filter(({ look }) => look.figure);
  const taken = new Set(figures.map(({ x }) => Math.floor((x + ELBOW_ROOM / 2) / ELBOW_ROOM)));
  let slot = 0;
  while (taken.has(slot)) slot = slot < 0 ? -slot : -slot - 1;
  return [slot * ELBOW_ROOM, Math.abs(slot) * -15 * FINE];
}
