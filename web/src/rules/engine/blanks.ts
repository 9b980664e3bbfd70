/** Questions that players answer in their own words, as in engine/blanks.py. */

import type { Blank } from "../../generated/protocol";
import type { Ask } from "./program";
import type { Decision } from "./questions";
import { type Audience, overlap, type Question } from "./state";
import type { World } from "./world";

const GAPS = /[\p{Cc} \xa0\u2028-\u202e\u2066-\u2069]+/u;

export function blankOf(world: World, { into, longest = 0 }: Ask): Blank | undefined {
  if (!into) return undefined;
  const held = world.state.variables.get(into);
  return { default: typeof held === "string" ? held : "", longest };
}

function tidied(text: string, longest: number): string {
  const line = text.split(GAPS).filter(Boolean).join(" ");
  return [...line].slice(0, longest).join("").replace(/ $/, "");
}

/** Hears this tick's answers. Nothing while the question stays open. */
export function fillIn(
  { state, inputs }: World,
  into: string,
  question: Question,
  asked: string[],
): Decision | undefined {
  const { id, until } = question;
  const blank = question.blank as Blank;
  for (const given of inputs) {
    const { player = "" } = given;
    if (!asked.includes(player)) continue;
    const words = given.kind === "words" ? tidied(given.text, blank.longest) : "";
    if (words) state.variables.set(into, words);
    const passes = given.kind === "choose" && !given.choice && (given.ask ?? id) === id;
    if (given.kind === "words" || passes) return ["", [player], words || blank.default];
  }
  const over = !asked.length || (until !== null && state.tick >= until);
  return over ? ["", [], blank.default] : undefined;
}

export const holdsUpLinks = ({ state }: World, audience: Audience) =>
  state.threads.some(({ question }) => question?.blank && overlap(question.audience, audience));
