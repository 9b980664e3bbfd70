/** What the page says about characters: their names, colours and feelings. */

import type { CastMember, Programme } from "../generated/protocol";
import type { Actor, Tableau } from "./view";

/** As a share of the threshold. A fainter mood is not worth showing. */
const FAINTEST_MOOD = 0.15;

export function castMember(programme: Programme, character: string): CastMember | undefined {
  return Object.hasOwn(programme.characters, character)
    ? programme.characters[character]
    : undefined;
}

/** Whether any of a movie is on the 3D stage. */
export function hasDepth({ characters, sets }: Programme): boolean {
  return Object.keys(sets).length > 0 || Object.values(characters).some(({ figure }) => figure);
}

export function nameOf(programme: Programme, character: string): string {
  return castMember(programme, character)?.name ?? capitalised(character);
}

export function namesOf(programme: Programme, roles: string[], type: "and" | "or"): string {
  const list = new Intl.ListFormat("en", { type: type === "or" ? "disjunction" : "conjunction" });
  return list.format(roles.map((role) => nameOf(programme, role)));
}

export function capitalised(words: string): string {
  return words.replace(/^./u, (letter) => letter.toUpperCase());
}

/** Gives an element a character's colour, as the CSS variable `--own`. */
export function tint<E extends HTMLElement>(element: E, programme: Programme, who: string): E {
  element.style.setProperty("--own", castMember(programme, who)?.colour ?? null);
  return element;
}

/** The feeling that shows on an actor now: that of their line, or else what is left of their mood. */
export function feelingOf(actor: Actor, { line, tick }: Tableau): string {
  if (line?.actor === actor.id && line.feeling && line.feeling !== "neutral") return line.feeling;
  const { mood } = actor;
  if (!mood || tick >= mood.until) return "neutral";
  const level = (mood.level * (mood.until - tick)) / Math.max(1, mood.until - mood.tick);
  return level >= FAINTEST_MOOD ? mood.feeling : "neutral";
}

/** The actor that a player plays, if they are on stage. */
export function avatarOf(role: string, { actors }: Tableau): Actor | undefined {
  return [...actors.values()].find((actor) => actor.character === role);
}
