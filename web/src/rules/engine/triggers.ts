/** Triggers, as in engine/triggers.py. Each says how many times it happened on this tick. */

import type { Input } from "../../generated/protocol";
import { fine, ticks } from "../arithmetic";
import { bump } from "./contacts";
import { fraction } from "./dice";
import type { Doing } from "./doing";
import type { Formula, Test } from "./program";
import { type Actor, sees } from "./state";

/** Addresses a message to a player's characters. No character's name has a slash. */
export const ownedBy = (role: string | null) => `/${role ?? ""}`;

/** A trigger that players' inputs meet. */
function heard<T>(matches: (given: Input, wanted: T, my: Doing) => boolean | undefined) {
  return (my: Doing, wanted: T, by?: string) => {
    let times = 0;
    for (const given of my.world.inputs) {
      const { player = "" } = given;
      const theirs = (by ?? my.listener.owner ?? player) === player;
      if (theirs && sees(player, my.actor?.audience) && matches(given, wanted, my)) times++;
    }
    return times;
  };
}

/** A trigger that an actor meets: oneself, or each of a character's. */
function met(test: (my: Doing, actor: Actor, what: string) => boolean) {
  return (my: Doing, what: string, who?: string) => {
    if (who === undefined) return Number(test(my, my.actor as Actor, what));
    return my.world.actorsOf(who).filter((actor) => test(my, actor, what)).length;
  };
}

function atEdge({ world }: Doing, actor: Actor, side: string): boolean {
  const [width, height] = world.movie.stage;
  const [dx, dy, any] = [actor.vx + actor.dx, actor.vy + actor.dy, side === "any"];
  const across = dx && (any || side === (dx > 0 ? "right" : "left"));
  if (across && Math.sign(dx) * actor.x + actor.halfWidth >= fine(width / 2)) return true;
  const up = dy && (any || side === (dy > 0 ? "top" : "bottom"));
  return Boolean(up) && Math.sign(dy) * actor.y + actor.halfHeight >= fine(height / 2);
}

/** A timer that was passed over for an earlier transition rings on the next tick. */
function timer(repeats: boolean) {
  return ({ world, listener }: Doing, seconds: number, key: string) => {
    const rung = listener.notes.get(key) ?? 0;
    const due = Math.floor((world.state.tick - listener.since) / Math.max(1, ticks(seconds)));
    if (due <= rung || (rung && !repeats)) return 0;
    listener.notes.set(key, due);
    return 1;
  };
}

/** A `key` tells a trigger's notes from those of others that share its listener. */
export const TRIGGERS = {
  click: heard((given, what: string, { world, actor }) => {
    if (given.kind !== "click") return false;
    if (what === "self") return given.actor === actor?.id;
    return what === "anywhere" || world.troupe(what).has(given.actor ?? "");
  }),
  key: heard((given, key) => given.kind === "key" && given.down !== false && given.key === key),
  release: heard((given, key) => given.kind === "key" && given.down === false && given.key === key),
  words: heard(
    (given, phrases: string[]) =>
      given.kind === "words" && given.meant?.some((phrase) => phrases.includes(phrase)),
  ),
  tone: heard((given, feeling) => given.kind === "tone" && given.feeling === feeling),
  gesture: heard((given, gesture) => given.kind === "gesture" && given.gesture === gesture),
  bump: met(bump),
  edge: met(atEdge),

  message({ world, actor }: Doing, message: string) {
    const sent = world.messages.size ? world.messages.get(message) : undefined;
    if (!sent) return 0;
    const names = [null, actor?.character, actor?.owner ? ownedBy(actor.owner) : undefined];
    return names.reduce((sum, to) => sum + (to === undefined ? 0 : (sent.get(to) ?? 0)), 0);
  },

  reacts: ({ world }: Doing, who: string) => world.reactions.filter((one) => one === who).length,
  after: timer(false),
  every: timer(true),
  chance: ({ world }: Doing, odds: number) => Number(fraction(world.state) < odds),
  any: (_: Doing, times: number[]) => Math.max(...times),

  /** A part that is `standing` is a condition: it must hold at the end, and is not remembered. */
  all(my: Doing, times: number[], more: { key: string; within: number; standing?: number[] }) {
    const [{ tick }, { notes }, window] = [my.world.state, my.listener, ticks(more.within)];
    const note = (part: number) => `${more.key}.${part}@`;
    const done = times.map((happened, part) => {
      if (more.standing?.includes(part)) return happened;
      if (happened) notes.set(note(part), tick);
      return tick - (notes.get(note(part)) ?? -window - 1) <= window;
    });
    if (!done.every(Boolean)) return 0;
    for (const part of times.keys()) notes.delete(note(part));
    return 1;
  },

  /** With no `happens`, the condition stands alone. */
  only(my: Doing, condition: Formula, happens?: Test) {
    const { line, listener } = my;
    const { spent } = listener;
    const times = happens ? happens(my) : 1;
    if (!times || my.at(line).holds(condition)) return times;
    listener.spent = spent; // another trigger may want that bump
    return 0;
  },
};
