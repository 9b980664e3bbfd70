/** How an actor appears, and the box that goes with it, as in engine/looks.py. */

import type { Appearance } from "../../generated/protocol";
import { fine } from "../arithmetic";
import { Doing } from "./doing";
import type { Actor } from "./state";
import type { World } from "./world";

const TEXT_SIZE: [number, number] = [200, 24];

function alike(a: Appearance, b: Appearance): boolean {
  if (a.text !== b.text || a.picture !== b.picture) return false;
  if (a.size[0] !== b.size[0] || a.size[1] !== b.size[1]) return false;
  const [one, other] = [a.figure ?? a.prop, b.figure ?? b.prop];
  return one === other || JSON.stringify([a.figure, a.prop]) === JSON.stringify([b.figure, b.prop]);
}

/** Works out the look, with its text. True if it changed, or the actor is `fresh`. */
export function dress(world: World, actor: Actor, fresh = false): boolean {
  const [character, routine] = [world.character(actor.character), world.routine(actor)];
  let look = world.state.forms.get(actor.character) ?? routine?.look ?? character.look;
  const words = routine?.text ?? character.text;
  const solid = words === undefined || Boolean(look.picture || look.figure || look.prop);
  if (words !== undefined) {
    const text = Doing.of(world, actor).at(character.line).text(words);
    look = { ...look, size: look.size.some(Boolean) ? look.size : TEXT_SIZE, text };
  }
  if (!fresh && alike(look, actor.look)) return false;
  actor.look = look;
  actor.halfWidth = solid ? fine(look.size[0] / 2) : 0;
  actor.halfHeight = solid ? fine(look.size[1] / 2) : 0;
  return true;
}

export function redress(world: World, actor: Actor): void {
  if (!dress(world, actor)) return;
  world.emit({ kind: "look", actor: actor.id, look: actor.look }, actor.audience);
}

/** Keeps the variables in actors' text up to date. */
export function refreshCaptions(world: World): void {
  for (const { name, text, routines } of world.cast.values()) {
    if (![text, ...[...routines.values()].map((each) => each.text)].some(Boolean)) continue;
    for (const actor of world.troupe(name).values()) redress(world, actor);
  }
}
