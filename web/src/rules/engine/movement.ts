/** The actions that move actors, and that make and remove them, as in engine/movement.py. */

import * as exact from "../arithmetic";
import { along, bounded, divide, FINE, fine, halfUp, lengthOf, type Point } from "../arithmetic";
import { type Box, steered } from "../driving";
import * as actors from "./actors";
import type { Doing } from "./doing";
import { begin, walkingSpeed } from "./performing";
import { locate, ownSpot } from "./places";
import type { Formula, Place } from "./program";
import type { Actor } from "./state";
import { noteMoved } from "./tracks";
import type { World } from "./world";

/** How far short of another character a walk stops. */
const PACE = 100 * FINE;

type Pair = [Formula, Formula];
export type Directed<More = object> = More & { who?: string };

/** An action that each of its subjects carries out. */
export function each<Main, More = object>(
  act: (my: Doing, actor: Actor, main: Main, more: More) => void,
) {
  return (my: Doing, main: Main, more: Directed<More>) => {
    for (const actor of my.subjects(more.who)) act(my, actor, main, more);
  };
}

function step(world: World, actor: Actor, [dx, dy]: Readonly<Point>): void {
  actor.x = bounded(actor.x + dx);
  actor.y = bounded(actor.y + dy);
  world.state.stepped.push(actor.id);
  actor.dx += dx;
  actor.dy += dy;
  noteMoved(world, actor);
}

export function face(world: World, actor: Actor, place: Point | undefined): void {
  const [dx, dy] = place ? [place[0] - actor.x, place[1] - actor.y] : [0, 0];
  if (dx || dy) actors.turnTo(world, actor, exact.headingOf(dx, dy));
}

/** The move of this length towards a place, or all the way if that is shorter. */
function partWay(actor: Actor, place: Point, length: number): Point {
  const [dx, dy] = [bounded(place[0] - actor.x), bounded(place[1] - actor.y)];
  const distance = lengthOf(dx, dy);
  if (distance <= length || !distance) return [dx, dy];
  return [divide(dx * length, distance), divide(dy * length, distance)];
}

function steer(my: Doing, actor: Actor, [across, up]: Pair, { turns }: { turns?: boolean }) {
  const { world } = my;
  const held = (key: string) => Number(world.held(actor, key));
  const dx = (held("right") - held("left")) * my.length(across);
  const dy = (held("up") - held("down")) * my.length(up);
  if (turns && (dx || dy)) actors.turnTo(world, actor, exact.headingOf(dx, dy));
  const walls = [...world.cast.values()]
    .flatMap(({ name, solid }) => (solid && (dx || dy) ? my.subjects(name) : []))
    .filter(({ halfWidth }) => halfWidth)
    .map(({ x, y, halfWidth, halfHeight }): Box => [x, y, halfWidth, halfHeight]);
  const stage = world.movie.stage.map((side) => fine(side / 2)) as Point;
  const half: Point = [actor.halfWidth, actor.halfHeight];
  step(world, actor, steered(actor, dx, dy, { stage, half, walls }));
}

function bounce(my: Doing, actor: Actor, way: "left" | "right" | "up" | "down"): void {
  const [dx, dy] = along(actor.heading, FINE);
  const wrongWay = { left: dx > 0, right: dx < 0, up: dy < 0, down: dy > 0 }[way];
  const mirror = way === "left" || way === "right" ? 180 : 0;
  if (wrongWay) actors.turnTo(my.world, actor, mirror - actor.heading);
}

function walk(my: Doing, actor: Actor, to: Place, { speed }: { speed?: number }): void {
  const { world } = my;
  const place = locate(my, to, actor);
  if (!place) return;
  const meets = typeof to === "string" && world.actorsOf(to).some((other) => other !== actor);
  const distance = Math.max(
    0,
    lengthOf(place[0] - actor.x, place[1] - actor.y) - (meets ? PACE : 0),
  );
  const way = partWay(actor, place, distance);
  face(world, actor, place);
  if (actor.stroll?.performed) begin(world, actor, "idle", null);
  const pace = speed ? fine(speed) : walkingSpeed(world, actor);
  actors.glide(world, actor, way, Math.max(1, divide(distance * exact.TICKS_PER_SECOND, pace)));
}

type Spawning = Directed<{ at?: Place; offset?: Pair; heading?: Formula }>;

function spawn(my: Doing, character: string, { who, at, offset, heading }: Spawning): void {
  const makers = my.subjects(who);
  for (const maker of makers.length || who ? makers : [null]) {
    const [x, y] = locate(my, at, maker) ?? (maker ? [maker.x, maker.y] : ownSpot(my, character));
    const [dx, dy] = locate(my, offset, null) ?? [0, 0];
    const facing =
      heading === undefined ? maker?.heading : exact.wrapped(halfUp(my.amount(heading)));
    const place: Point = [bounded(x + dx), bounded(y + dy)];
    const made = actors.add(my, character, place, facing, maker?.owner ?? null);
    made.maker = maker && my.world.character(maker.character).active ? maker.id : null;
  }
}

export const MOVEMENT = {
  move: each((my, actor, [x, y]: Pair) => step(my.world, actor, [my.length(x), my.length(y)])),
  forward: each((my, actor, steps: Formula) =>
    step(my.world, actor, along(actor.heading, my.length(steps))),
  ),
  jump: each((my, actor, to: Place) => {
    const place = locate(my, to, actor);
    if (place) actors.put(my.world, actor, place);
  }),
  turn: each((my, actor, by: Formula) =>
    actors.turnTo(my.world, actor, actor.heading + halfUp(my.amount(by))),
  ),
  head: each((my, actor, to: Formula) => actors.turnTo(my.world, actor, halfUp(my.amount(to)))),
  face: each((my, actor, to: Place) => face(my.world, actor, locate(my, to, actor))),
  towards: each((my, actor, to: Place, { steps }: { steps: Formula }) => {
    const place = locate(my, to, actor);
    face(my.world, actor, place);
    if (place) step(my.world, actor, partWay(actor, place, my.length(steps)));
  }),
  steer: each(steer),
  bounce: each(bounce),
  walk: each(walk),
  spawn,
  vanish: each((my, actor) => actors.remove(my.world, actor)),
};
