/** Which actors touch, as in engine/contacts.py. */

import type { Doing } from "./doing";
import type { Actor, Listener } from "./state";
import type { World } from "./world";

/** Up to this many, testing every pair is quickest. */
const FEW_PAIRS = 400;

function touch(a: Actor, b: Actor): boolean {
  return (
    Math.abs(a.x - b.x) < a.halfWidth + b.halfWidth &&
    Math.abs(a.y - b.y) < a.halfHeight + b.halfHeight
  );
}

function solid(world: World, character: string): Actor[] {
  const { actors, tick } = world.state;
  const troupe = character === "anything" ? actors : world.troupe(character);
  return [...troupe.values()].filter(({ halfWidth, born }) => halfWidth && born !== tick);
}

/** The first place in a row, sorted by x, that is at or beyond `x`. */
function from(row: [Actor, number][], x: number): number {
  let [low, high] = [0, row.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((row[middle]?.[0].x ?? x) < x) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Sorts the targets along level strips. Each subject's reach is a run in each of two strips. */
function inACrowd(my: Doing, subjects: Actor[], targets: Actor[]): (subject: Actor) => Actor[] {
  const largest = (actors: Actor[], side: "halfWidth" | "halfHeight") =>
    actors.reduce((most, actor) => Math.max(most, actor[side]), 0);
  const widest = largest(targets, "halfWidth");
  const up = largest(subjects, "halfHeight") + largest(targets, "halfHeight");
  const strips = new Map<number, [Actor, number][]>();
  targets.forEach((target, age) => {
    const strip = Math.floor(target.y / (2 * up));
    if (!strips.get(strip)?.push([target, age])) strips.set(strip, [[target, age]]);
  });
  for (const row of strips.values()) row.sort(([a], [b]) => a.x - b.x);
  return ({ x, y, halfWidth, character }) => {
    const [lower, across] = [Math.floor((y - up) / (2 * up)), halfWidth + widest];
    const run = (row: [Actor, number][] = []) =>
      row.slice(from(row, x - across), from(row, x + across));
    const near = run(strips.get(lower)).concat(run(strips.get(lower + 1)));
    my.world.countPairs(near.length, my, character);
    return near.sort((a, b) => a[1] - b[1]).map(([actor]) => actor);
  };
}

/** For each actor of one character, the actors of another that it touches, oldest first. */
function contacts(my: Doing, subject: string, target: string): Map<Actor, Actor[]> {
  const { world } = my;
  const its = world.contacts.get(subject) ?? new Map<string, Map<Actor, Actor[]>>();
  let known = its.get(target);
  if (known) return known;
  const [subjects, targets] = [solid(world, subject), solid(world, target)];
  const crowded = subjects.length * targets.length > FEW_PAIRS;
  const near = crowded ? inACrowd(my, subjects, targets) : () => targets;
  known = new Map(subjects.map((a) => [a, near(a).filter((b) => a !== b && touch(a, b))]));
  world.contacts.set(subject, its.set(target, known));
  return known;
}

/** Whether the actor has a contact that the listener has not counted. Counts the oldest. */
export function bump(my: Doing, actor: Actor, character: string): boolean {
  const { listener } = my;
  for (const other of contacts(my, actor.character, character).get(actor) ?? []) {
    const counted = listener.spent.some(([a, b]) => a === actor.id && b === other.id);
    if (counted || actor.maker === other.id || other.maker === actor.id) continue;
    listener.spent = [...listener.spent, [actor.id, other.id]];
    return true;
  }
  return false;
}

/** A pair that has parted can bump again. */
export function forgetParted(world: World, listener: Listener): void {
  const [{ actors }, { spent }] = [world.state, listener];
  if (!spent.length) return;
  const crowded = spent.length > 16 && actors.get(spent[0]?.[0] ?? "")?.character;
  if (crowded) world.countPairs((spent.length ** 2) >> 4, world.character(crowded), crowded);
  listener.spent = spent.filter(([one, other]) => {
    const [a, b] = [actors.get(one), actors.get(other)];
    return a && b && touch(a, b);
  });
}
