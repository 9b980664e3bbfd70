/** Plays the part of a diagram that follows from keys, as the engine does. Lengths are in FINE units. */

import type { Course, Reflex, Stride } from "../generated/protocol";
import { along, headingOf, wrapped } from "./arithmetic";

/** A centre, and half a width and height. */
export type Box = [x: number, y: number, width: number, height: number];

export interface Driven {
  x: number;
  y: number;
  heading: number;
  state: string;
  /** When it entered that state. */
  since: number;
}

export interface Ground {
  /** Half the width and height of the stage, and of the one who is driven. */
  stage: [number, number];
  half: [number, number];
  walls: Box[];
}

export interface Keys {
  held: ReadonlySet<string>;
  /** Those that went down or up on this tick. */
  changed: ReadonlySet<string>;
}

/** A `spawn`, `slow` or `sound`, with the actor as it was then. */
export type Deed = [Stride, Driven];

/** One tick. It changes `actor`, and gives what the actor did beyond moving. */
export function drive(
  actor: Driven,
  courses: Record<string, Course>,
  tick: number,
  { held, changed }: Keys,
  ground: Ground,
): Deed[] {
  const course = Object.hasOwn(courses, actor.state) ? courses[actor.state] : undefined;
  const deeds: Deed[] = [];
  const fits = ({ keys = {} }: Stride | Reflex) =>
    Object.entries(keys).every(([key, down]) => held.has(key) === down);
  const take = (strides: Stride[]) => {
    for (const stride of strides.filter(fits)) {
      if (["spawn", "slow", "sound"].includes(stride.do)) deeds.push([stride, { ...actor }]);
      else move(actor, stride, held, ground);
    }
  };
  if (!course) return deeds;
  if (tick === actor.since + 1) take(course.enter);
  take(course.each);
  const reflex = course.reflexes.find((each) => {
    const { key, release, after } = each;
    if (key) return changed.has(key) && held.has(key) && fits(each);
    if (release) return changed.has(release) && !held.has(release) && fits(each);
    return tick - actor.since >= (after ?? 0) && fits(each);
  });
  take(reflex?.strides ?? []);
  if (reflex?.go != null) Object.assign(actor, { state: reflex.go, since: tick });
  return deeds;
}

function move(actor: Driven, stride: Stride, held: ReadonlySet<string>, ground: Ground): void {
  let [dx, dy] = stride.by;
  if (stride.do === "turn" || stride.do === "head") {
    actor.heading = wrapped(dx + (stride.do === "turn" ? actor.heading : 0));
    return;
  }
  if (stride.do === "forward") [dx, dy] = along(actor.heading, dx);
  else if (stride.do === "steer") {
    dx *= Number(held.has("right")) - Number(held.has("left"));
    dy *= Number(held.has("up")) - Number(held.has("down"));
    if (stride.turns && (dx || dy)) actor.heading = headingOf(dx, dy);
    [dx, dy] = steered(actor, dx, dy, ground);
  }
  actor.x += dx;
  actor.y += dy;
}

/** As much of a step as stays on the stage and out of the walls. */
export function steered(
  { x, y }: Pick<Driven, "x" | "y">,
  across: number,
  up: number,
  { stage, half, walls }: Ground,
) {
  let [dx, dy] = [within(x, across, stage[0] - half[0]), within(y, up, stage[1] - half[1])];
  for (const [wallX, wallY, width, height] of walls) {
    if (Math.abs(wallY - y) < height + half[1]) dx = shortOf(wallX - x, dx, width + half[0]);
  }
  for (const [wallX, wallY, width, height] of walls) {
    if (Math.abs(wallX - x - dx) < width + half[0]) dy = shortOf(wallY - y, dy, height + half[1]);
  }
  return [dx, dy] as const;
}

function within(at: number, step: number, bound: number): number {
  return step > 0
    ? Math.min(step, Math.max(0, bound - at))
    : Math.max(step, Math.min(0, -bound - at));
}

function shortOf(gap: number, step: number, touching: number): number {
  if (Math.abs(gap) < touching) return step;
  return gap > 0 ? Math.min(step, gap - touching) : Math.max(step, gap + touching);
}
