/** Moves, and how a mood changes the time that they take, as in engine/performing.py. */

import { along, divide, FINE, fine, MILLI, milli, type Point, ticks } from "../arithmetic";
import { glide, put } from "./actors";
import type { Doing } from "./doing";
import { moodEvent } from "./feelings";
import { STEPS_PER_METRE } from "./places";
import { named } from "./program";
import { type Actor, type Audience, shared } from "./state";
import type { World } from "./world";

const WALKING_SPEED = 110 * FINE;
const STANDARD_HEIGHT = 1.75;

function pace(world: World, actor: Actor) {
  const { feeling, level } = moodEvent(world, actor);
  const share = Math.min(MILLI, milli(level));
  const paced = (full: number) => MILLI + divide((milli(full) - MILLI) * share, MILLI);
  return named(world.movie.paces, feeling).map(paced) as [speed: number, stride: number];
}

export function walkingSpeed(world: World, actor: Actor): number {
  const [speed, stride] = pace(world, actor);
  return divide(WALKING_SPEED * speed * stride, MILLI * MILLI);
}

export function underWay(world: World, { move }: Actor) {
  return move && (move.repeat || world.state.tick < move.tick + move.ticks) ? move : undefined;
}

export function begin(
  world: World,
  actor: Actor,
  move: string,
  audience: Audience,
  repeat = false,
) {
  if (actor.stroll?.performed) put(world, actor, [actor.x, actor.y]);
  const [seconds, left, forward] = named(world.movie.moves, move);
  const [speed, stride] = pace(world, actor);
  const length = Math.max(1, divide(ticks(seconds) * MILLI, speed));
  const height = actor.look.figure?.height;
  const travels = Boolean(height && (left || forward) && !repeat && !actor.stroll);
  if (height && travels) {
    const scale = (((STEPS_PER_METRE * height) / STANDARD_HEIGHT) * stride) / MILLI;
    const ahead = along(actor.heading, fine(forward * scale));
    const aside = along((actor.heading + 90) % 360, fine(left * scale));
    const way: Point = [ahead[0] + aside[0], ahead[1] + aside[1]];
    glide(world, actor, way, length, true);
  }
  actor.move = world.emit(
    { kind: "perform", actor: actor.id, move, ticks: length, repeat, travels },
    shared(actor.audience, audience),
  );
}

/** In a diagram's `do`, which asks on every tick, a move is made again only once it is over. */
export function perform(my: Doing, move: string, more: { who?: string; repeat?: boolean }): void {
  const { who, repeat = false } = more;
  for (const actor of my.subjects(who)) {
    const now = underWay(my.world, actor);
    const busy = my.actor && now?.move === move && now.repeat === repeat;
    if (!busy) begin(my.world, actor, move, my.audience, repeat);
  }
}
