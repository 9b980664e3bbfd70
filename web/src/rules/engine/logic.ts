/** The actions that change variables, send messages and leave a scene, as in engine/logic.py. */

import { MILLI, milli, ticks } from "../arithmetic";
import { REPAYING } from "../debt";
import type { Doing } from "./doing";
import { MAX_MESSAGES, Runaway } from "./limits";
import type { Directed } from "./movement";
import { type Activities, type Formula, lookUp, rows, type Table, type Text } from "./program";
import type { Seat } from "./state";
import { ownedBy } from "./triggers";
import { ExpressionError, grouped, plus, show, type Value } from "./values";
import { refreshVelocity } from "./velocity";

/** The subjects' own variables if they have one by this name, or else the movie's. */
function stores(my: Doing, who: string | undefined, name: string): Map<string, Value>[] {
  const { world, actor } = my;
  const own = who ? lookUp(world.character(who).variables, name) : actor?.variables.get(name);
  if (own !== undefined) return my.subjects(who).map(({ variables }) => variables);
  if (!world.state.variables.has(name)) throw new ExpressionError(`no variable "${name}" here`);
  return [world.state.variables];
}

function changing(change: (old: Value, given: Value) => Value) {
  return (my: Doing, changes: Table<Formula>, { who }: Directed) => {
    for (const [name, formula] of rows(changes)) {
      for (const store of stores(my, who, name)) {
        store.set(name, change(store.get(name) as Value, my.value(formula)));
      }
    }
    for (const actor of my.subjects(who)) {
      if (my.world.routine(actor)?.varying) refreshVelocity(my.world, actor);
    }
  };
}

export const LOGIC = {
  set: changing((_, given) => given),
  add: changing(plus),

  /** `written` is the message before its letter case was folded. */
  send(my: Doing, message: string, { to, written }: { to?: string; written?: string }) {
    const { messages } = my.world.state;
    if (messages.length >= MAX_MESSAGES) {
      const sending = `${my.actor?.character ?? "this scene"} sends "${written ?? message}"`;
      const many = `over ${grouped(MAX_MESSAGES)} messages in one tick`;
      throw new Runaway(my, `${many}, as ${sending}. Send fewer.`);
    }
    messages.push([message, to === "owner" ? ownedBy(my.actor?.owner ?? null) : (to ?? null)]);
  },

  either(my: Doing, options: Activities[] = []) {
    if (options.length) my.world.pick(options)(my);
  },

  /** Of several ways out taken at once, the first counts. */
  go({ world }: Doing, scene: string) {
    world.leaving ??= scene;
  },

  goto(my: Doing, formula: Formula) {
    const scene = show(my.value(formula));
    if (!my.world.scenes.has(scene)) throw new ExpressionError(`no scene "${scene}"`);
    my.world.leaving ??= scene;
  },

  /** This scene and the one before it leave the history, and that one is then gone to. */
  undo({ world }: Doing) {
    const [{ state }, { trail, saves, visits }] = [world, world.state];
    if (world.leaving !== null || trail.length < 2) return;
    world.leaving = trail.at(-2) ?? null;
    state.variables = saves.at(-2) ?? state.variables;
    for (const scene of trail.splice(-2)) visits.set(scene, (visits.get(scene) ?? 0) - 1);
    saves.splice(-2);
  },

  end(my: Doing, name: string | undefined, more: { text?: Text }) {
    if (my.world.leaving !== null) return;
    const text = more.text === undefined ? null : my.text(more.text);
    my.world.leaving = { kind: "end", ending: name || my.playing.scene, text };
  },

  /** Nobody's clock falls behind here: whoever plays the movie slows the one that all share. */
  slow(my: Doing, share: number, more: { seconds: number; recharge: number; player?: string }) {
    const [{ world }, owner] = [my, more.player ?? my.actor?.owner];
    const [since, length, speed] = [world.state.tick, ticks(more.seconds), milli(share)];
    const repaid = Math.ceil((length * (MILLI - speed)) / milli(REPAYING));
    const ready = since + length + Math.max(repaid, ticks(more.recharge));
    for (const player of world.present(owner ? [owner] : my.audience)) {
      const seat = world.state.seats.get(player) as Seat;
      if (seat.slow && since < seat.slow.ready) continue;
      const slowing = { player, since, ticks: length, speed: speed / MILLI, ready };
      seat.slow = world.emit({ kind: "slow", ...slowing });
    }
  },
};
