/** The lists of steps inside steps, and the places that a step can be moved to. */

import { recognise } from "../forms/steps";
import { type Path, startsWith } from "../store/data";
import { Spot, spotAt } from "../store/spot";

/** Before the step with this index, or at the end. */
export interface Slot {
  list: Path;
  index: number;
}

export const kindOf = (step: Pick<Spot, "value">) => recognise(step)?.key;
export const holdsDo = (kind = "") => ["while", "part", "rewrite", "clickable"].includes(kind);
export const samePath = (a: Path, b: Path) => a.length === b.length && startsWith(a, b);

/** In the order that they are shown. A choice's list counts even when it is not yet written. */
export function listsIn(step: Spot): Spot[] {
  const kind = kindOf(step);
  if (kind === "then") return [step.at("then"), ...[step.at("else")].filter((it) => it.exists)];
  if (holdsDo(kind)) return [step.at("do")];
  if (kind === "either" || kind === "shuffle") {
    return Array.isArray(step.at(kind).value) ? step.at(kind).items() : [];
  }
  if (kind !== "apart" && kind !== "ask") return [];
  const named = step.at(kind === "ask" ? "choices" : "apart").entries();
  return named.map(([, held]) => (kind === "ask" ? held.at("do") : held));
}

export function stepsUnder(list: Spot): Spot[] {
  return list.items().flatMap((step) => [step, ...listsIn(step).flatMap(stepsUnder)]);
}

/** Whether nothing after this step can happen. */
export function leaves(step: Spot | undefined): step is Spot {
  const ways = ["go", "goto", "undo", "end", "return"];
  return !!step && ways.includes(kindOf(step) ?? "") && !step.at("if").exists;
}

/** Where new steps go: at the end, but before a closing `go` or `end`. */
export function tailOf(list: Spot): number {
  const steps = list.items();
  return steps.length - (leaves(steps.at(-1)) ? 1 : 0);
}

function slotsIn(list: Spot, moving: Slot): Slot[] {
  const steps = list.items();
  const slots = steps.flatMap((step, index) =>
    index === moving.index && samePath(list.path, moving.list)
      ? []
      : [{ list: list.path, index }, ...listsIn(step).flatMap((inner) => slotsIn(inner, moving))],
  );
  return [...slots, { list: list.path, index: steps.length }];
}

/** The nearest place above or below a step, which may be in a block or out of one. */
export function slotBeside(script: Spot, from: Slot, way: -1 | 1): Slot | undefined {
  const slots = slotsIn(script, from);
  const own = slots.findIndex((it) => it.index === from.index + 1 && samePath(it.list, from.list));
  return slots[own + way];
}

/** A choice may go without `do`. Every other list has to stay, to hold its place. */
export function removeStep(list: Spot, index: number, label = "Remove a step"): void {
  list.removeItem(index, label, list.path.at(-3)?.toString().toLowerCase() !== "choices");
}

/** Gives the step in its new place, or nothing if that would be inside itself. */
export function moveStep(file: string, from: Slot, to: Slot): Spot | undefined {
  const source = spotAt(file, from.list);
  const step = source.items()[from.index];
  if (step?.value === undefined) return;
  if (samePath(from.list, to.list)) {
    const index = to.index > from.index ? to.index - 1 : to.index;
    if (index !== from.index) source.move(from.index, index, "Move a step");
    return source.now.items()[index];
  }
  if (startsWith(to.list, step.path)) return;
  const insert = () => spotAt(file, to.list).insert(step.value ?? null, to.index, "Move a step");
  const remove = () => removeStep(source, from.index, "Move a step");
  // A change to the deeper list cannot shift the other's path, so it goes first.
  for (const act of to.list.length > from.list.length ? [insert, remove] : [remove, insert]) act();
  const through = startsWith(to.list, from.list) ? to.list[from.list.length] : undefined;
  const shifted = typeof through === "number" && through > from.index;
  const list = shifted ? to.list.with(from.list.length, through - 1) : to.list;
  return new Spot(file, [...list, to.index], step.value);
}
