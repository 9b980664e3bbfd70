/** Functions of lists and text, as in movie/expressions/sequences.py. */

import { halfUp } from "../arithmetic";
import { items, letters, longest, MAX_NUMBER, number, show, type Value } from "./values";

const whole = (value: Value) => halfUp(number(value));

export const SEQUENCES = {
  length: (of: Value) => (typeof of === "string" ? letters(of) : items(of).length),

  slice(of: Value, first: Value, last: Value) {
    const ends = [Math.max(1, whole(first)) - 1, Math.max(0, whole(last))];
    return typeof of === "string" ? [...of].slice(...ends).join("") : items(of).slice(...ends);
  },

  position(of: Value, part: Value) {
    if (typeof of !== "string") return (items(of) as Value[]).indexOf(part) + 1;
    const at = of.indexOf(show(part));
    return at < 0 ? 0 : letters(of.slice(0, at)) + 1;
  },

  tally(of: Value, part: Value) {
    if (typeof of !== "string") return items(of).filter((each) => each === part).length;
    return show(part) ? of.split(show(part)).length - 1 : 0;
  },

  range(one: Value, other: Value) {
    const [a, b] = [whole(one), whole(other)];
    return Array.from({ length: longest(Math.abs(a - b) + 1) }, (_, n) => Math.min(a, b) + n);
  },

  number(of: Value) {
    const written = /^ *-?\d+(\.\d{1,3})?/.exec(show(of))?.[0] ?? 0;
    return typeof of === "number" ? of : Math.max(-MAX_NUMBER, Math.min(MAX_NUMBER, +written)) + 0;
  },

  upper: (text: Value) => show(text).toUpperCase(),
  lower: (text: Value) => show(text).toLowerCase(),
};
