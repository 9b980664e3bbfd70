/** The story as stops, which are scenes and endings, and the ways between them. */

import type { Outline, Way } from "../../generated/protocol";

export type Stop =
  | { kind: "scene"; id: string; name: string; file: string }
  /** A scene that a way names, but that nobody has written. */
  | { kind: "missing"; id: string; name: string }
  | { kind: "ending"; id: string; name: string; way: Way };

export interface Leg {
  id: string;
  from: string;
  to: string;
  way: Way;
  /** The choices that lead along it. null stands for a way that no choice holds. */
  choices: (string | null)[];
}

export interface Chart {
  /** By id. The first scene comes first. */
  stops: Map<string, Stop>;
  legs: Leg[];
}

export function chartOf({ scenes, start }: Pick<Outline, "scenes" | "start">, ways: Way[]): Chart {
  const stops = new Map<string, Stop>();
  const entries = Object.entries(scenes);
  for (const [name, file] of [...entries.filter(([name]) => name === start), ...entries]) {
    stops.set(name, { kind: "scene", id: name, name, file });
  }
  const byLowerCase = new Map(entries.map(([name]) => [name.toLowerCase(), name]));
  const pairs = new Map<string, Leg[]>();
  for (const way of ways) {
    const name = way.to;
    let to = stops.has(name) ? name : (byLowerCase.get(name.toLowerCase()) ?? name);
    if (way.kind === "end") {
      to = `end/${name}`;
      if (!stops.has(to)) stops.set(to, { kind: "ending", id: to, name, way });
    } else if (!stops.has(to)) stops.set(to, { kind: "missing", id: to, name });
    const pair = JSON.stringify([way.scene, to, way.kind]);
    const others = pairs.get(pair) ?? [];
    const twin = others.find(
      (it) => it.way.label === way.label && it.way.condition === way.condition,
    );
    const leg = twin ?? { id: `${pair} ${others.length}`, from: way.scene, to, way, choices: [] };
    leg.choices.push(way.choice ?? null);
    if (!twin) pairs.set(pair, [...others, leg]);
  }
  return { stops, legs: [...pairs.values()].flatMap(bundled) };
}

const MOST_APART = 2;

/** Many ways between the same two stops are drawn as one, which leads to the first one's place. */
function bundled(legs: Leg[]): Leg[] {
  const [first] = legs;
  if (!first || legs.length <= MOST_APART) return legs;
  const labels = new Set(legs.flatMap(({ way }) => way.label ?? []));
  const conditions = new Set(legs.map(({ way }) => way.condition));
  const label = [...labels].join(", ") || null;
  const condition = conditions.has(null) ? null : [...conditions].join(", or ");
  const choices = legs.flatMap((leg) => leg.choices);
  return [{ ...first, choices, way: { ...first.way, label, condition } }];
}
