/** Runs diagrams, as in engine/diagrams.py: all act, then all choose, then all take their arrows. */

import { enterState } from "./actors";
import { forgetParted } from "./contacts";
import { Doing } from "./doing";
import { type Arrow, PHASES } from "./program";
import type { Actor } from "./state";
import { STILL } from "./tracks";
import type { World } from "./world";

export type Chosen = [Actor, Arrow][];

export function doActivities(world: World): void {
  const { actors, tick } = world.state;
  for (const actor of [...actors.values()]) {
    if (actor.stroll) stroll(world, actor, actor.stroll);
    const routine = world.routine(actor);
    if (!routine || actor.born === tick) continue;
    if (actor.entering) {
      actor.entering = false;
      routine.method(Doing.of(world, actor, actor.audience), PHASES.ENTER);
    }
    if (routine.eachTick) {
      const { dx, dy } = actor;
      routine.method(Doing.of(world, actor, actor.audience), PHASES.DO);
      world.moved.set(actor.id, [actor.dx - dx, actor.dy - dy]);
    } else {
      actor.x += actor.vx;
      actor.y += actor.vy;
    }
  }
}

function stroll(world: World, actor: Actor, { to, by, until }: NonNullable<Actor["stroll"]>) {
  world.state.stepped.push(actor.id);
  actor.dx += by[0];
  actor.dy += by[1];
  if (world.state.tick < until) [actor.x, actor.y] = [actor.x + by[0], actor.y + by[1]];
  else {
    [actor.x, actor.y] = to;
    actor.stroll = null;
    world.moved.set(actor.id, STILL);
  }
}

export function chooseTransitions(world: World): Chosen {
  const [chosen, my]: [Chosen, Doing] = [[], new Doing(world, "")];
  for (const actor of world.state.actors.values()) {
    if (actor.state === null || actor.entering) continue;
    forgetParted(world, actor);
    const { file, always, routines } = world.character(actor.character);
    my.file = file;
    my.actor = my.listener = actor;
    const arrow = always?.(my) ?? routines.get(actor.state)?.method(my, PHASES.WHEN);
    if (arrow) chosen.push([actor, arrow]);
  }
  return chosen;
}

export function takeTransitions(world: World, chosen: Chosen): void {
  const { state } = world;
  for (const id of state.stepped.splice(0)) {
    const stepped = state.actors.get(id);
    if (stepped) stepped.dx = stepped.dy = 0;
  }
  for (const [actor, arrow] of chosen) {
    arrow.do?.(Doing.of(world, actor, actor.audience));
    if (arrow.go !== undefined && state.actors.get(actor.id) === actor) {
      enterState(world, actor, arrow.go);
    }
  }
}
