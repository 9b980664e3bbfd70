/** What an expression can call. Those that ask about the showing take `my` first. */

import { FINE, halfUp, lengthOf, MILLI, TICKS_PER_SECOND } from "../arithmetic";
import { measure } from "./dancing";
import type { Doing } from "./doing";
import { levelNow, strongest } from "./feelings";
import { SEQUENCES } from "./sequences";
import * as values from "./values";
import { ExpressionError, items, number, show, type Value } from "./values";

const { truth, item, equal, plus, minus, over, within, nth } = values;

export const OPERATORS = {
  ...{ truth, item, equal, plus, minus, over, within, nth, show },
  text: (...parts: Value[]) => values.join(parts.map(show), ""),
  negative: (a: Value) => 0 - number(a),
  times: (a: Value, b: Value) => number(number(a) * number(b)),
  modulo: (a: Value, b: Value) => number(a) - number(b) * Math.floor(over(a, b)),
  below: (a: Value, b: Value) => number(a) < number(b),
  atMost: (a: Value, b: Value) => number(a) <= number(b),
  above: (a: Value, b: Value) => number(a) > number(b),
  atLeast: (a: Value, b: Value) => number(a) >= number(b),
};

function character(my: Doing, name: Value): string {
  if (my.world.troupes.has(show(name))) return show(name);
  throw new ExpressionError(`no character "${show(name)}"`);
}

const shown = (name?: Value) => (name === undefined ? undefined : show(name));

export const FUNCTIONS = {
  round: (x: Value) => halfUp(number(x)),
  floor: (x: Value) => Math.floor(number(x)),
  abs: (x: Value) => Math.abs(number(x)),
  min: (...xs: Value[]) => Math.min(...xs.map(number)),
  max: (...xs: Value[]) => Math.max(...xs.map(number)),
  ...SEQUENCES,
  join: (listed: Value, between: Value) => values.join(items(listed), show(between)),
  random: (my: Doing, a: Value, b: Value) => my.world.between(halfUp(number(a)), halfUp(number(b))),
  pick(my: Doing, listed: Value) {
    if (!items(listed).length) throw new ExpressionError("cannot pick from an empty list");
    return my.world.pick(items(listed));
  },
  shuffled(my: Doing, listed: Value) {
    const left = [...items(listed)];
    return items(listed).flatMap(() => left.splice(my.world.between(0, left.length - 1), 1));
  },
  scene: (my: Doing) => my.world.state.frames[0]?.scene ?? "",
  history: (my: Doing) => my.world.state.trail.slice(0, -1),
  seconds: (my: Doing) => (my.world.state.tick - my.playing.since) / TICKS_PER_SECOND,
  visits: (my: Doing, scene?: Value) =>
    my.world.state.visits.get(shown(scene) ?? my.playing.scene) ?? 0,
  count: (my: Doing, who: Value) => my.world.troupe(character(my, who)).size,
  feeling: (my: Doing, who: Value) => strongest(my.world, character(my, who))?.feeling ?? "neutral",
  mood(my: Doing, who: Value, feeling?: Value) {
    const mood = strongest(my.world, character(my, who), shown(feeling));
    return levelNow(mood, my.world.state.tick) / MILLI;
  },
  /** From oneself, or the oldest of the first name, to the nearest of the last. */
  distance(my: Doing, first: Value, last?: Value) {
    const start = last === undefined ? my.actor : my.world.oldest(character(my, first));
    const other = start && my.world.nearest(start, character(my, last ?? first));
    return start && other ? lengthOf(other.x - start.x, other.y - start.y) / FINE : 100_000;
  },
  held: (my: Doing, key: Value) => my.world.held(my.actor, show(key)),
  playing: (my: Doing, role: Value) => my.world.present(null).includes(show(role)),
  owner: (my: Doing) => my.actor?.owner ?? "",
  danced: (my: Doing, what: Value, player?: Value) =>
    measure(my.world, my.audience, show(what), shown(player)),
};
