/** The steady motion of a state: its `do` is run with moves that add up, and go nowhere. */

import { along, type Point } from "../arithmetic";
import { Doing } from "./doing";
import { type Activities, type Formula, PHASES } from "./program";
import type { Actor } from "./state";
import { noteMoved } from "./tracks";
import type { World } from "./world";

class Gauge extends Doing {
  declare actor: Actor;

  move([x, y]: [Formula, Formula]): void {
    this.gain(() => [this.length(x), this.length(y)]);
  }

  forward(steps: Formula): void {
    this.gain(() => along(this.actor.heading, this.length(steps)));
  }

  override for(_: string[], activities: Activities): void {
    activities(this);
  }

  private gain(step: () => Point): void {
    const [dx, dy] = this.attempt(step) ?? [0, 0];
    this.actor.vx += dx;
    this.actor.vy += dy;
  }
}

export function refreshVelocity(world: World, actor: Actor): void {
  const routine = world.routine(actor);
  if (routine) actor.vx = actor.vy = 0;
  if (routine && !routine.eachTick) {
    routine.method(new Gauge(world, world.character(actor.character).file, actor), PHASES.DO);
  }
  noteMoved(world, actor);
}
