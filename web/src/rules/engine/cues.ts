/** The action selection network, as in engine/cues.py. */

import { milli } from "../arithmetic";
import { forgetParted } from "./contacts";
import { Doing } from "./doing";
import { type Cue, named, type Range, rows, type Test } from "./program";
import { BACKSTAGE, type Frame, type Listener, type Thread, thread } from "./state";
import type { World } from "./world";

/** The cue that a scene's script becomes. */
export const SCRIPT = "(script)";

export const cueOf = (world: World, frame: Frame, name: string) =>
  named(world.scene(frame.scene).cues, name);

export function send(world: World, frame: Frame, cue: string, [least, most]: Range, times = 1) {
  const gained = times * world.between(milli(least), milli(most));
  frame.levels.set(cue, (frame.levels.get(cue) ?? 0) + gained);
}

/** Tries a trigger of a scene. */
export function happened(world: World, file: string, listener: Listener, test: Test): number {
  forgetParted(world, listener);
  return test(Object.assign(new Doing(world, file), { listener }));
}

/** Adds what happened on this tick to the levels of the cues that gain from it. */
export function gather(world: World): void {
  for (const frame of world.state.frames) {
    const { file, cues } = world.scene(frame.scene);
    for (const [name, { gains = [] }] of rows(cues)) {
      gains.forEach(({ when, level, lasting }, n) => {
        const listener = frame.listeners.get(name)?.[n] as Listener;
        const [was, now] = [listener.notes.get("true"), happened(world, file, listener, when)];
        if (lasting) listener.notes.set("true", now);
        const times = lasting ? Number(now && !was) && 1 : now;
        if (times) send(world, frame, name, level, times);
      });
    }
  }
}

/** The cues at their threshold that are free to fire, those furthest past it first. */
function charged({ state, scenes }: World) {
  const ready = state.frames.flatMap((frame) =>
    rows(scenes.get(frame.scene)?.cues).flatMap(([name, cue]) => {
      const past = (frame.levels.get(name) ?? 0) - milli(cue.threshold);
      const running = (each: Thread) => each.frame === frame.id && each.cue === name;
      const free = !(cue.once && frame.fired.includes(name)) && !state.threads.some(running);
      return past >= 0 && free ? [{ frame, name, cue, past }] : [];
    }),
  );
  return ready.sort((a, b) => b.past - a.past);
}

/** Fires one cue: resets it, sends its negative levels, and starts its steps. */
export function fireNext(world: World): Thread | undefined {
  for (const { frame, name, cue } of charged(world)) {
    const my = new Doing(world, world.scene(frame.scene).file, null, null, frame);
    if (!my.at(cue.line).holds(cue.if)) continue;
    frame.levels.set(name, 0);
    if (!frame.fired.includes(name)) frame.fired.push(name);
    if (name !== SCRIPT) world.emit({ kind: "cue", scene: frame.scene, cue: name }, BACKSTAGE);
    sendOn(world, frame, cue, true);
    const { id, audience } = frame;
    const begun = thread(world.number(), {
      frame: id,
      cue: name,
      link: cue.first ?? null,
      audience,
    });
    world.state.threads.push(begun);
    return begun;
  }
  return undefined;
}

/** The levels that are not negative go when its steps are done. */
export function sendOn(world: World, frame: Frame, cue: Cue, negative: boolean): void {
  for (const [target, level] of rows(cue.sends)) {
    if (Math.max(...level) < 0 === negative) send(world, frame, target, level);
  }
}
