/** Lays the turns that real showings took onto the story's chart, as that is now. */

import type { Footfall, Taken } from "../../generated/protocol";
import { counted } from "../ui/counted";
import type { Chart, Leg } from "./chart";

export interface Counts {
  showings: number;
  /** By id. They differ where the journal cannot tell which of two legs was taken. */
  legs: Map<string, { least: number; most: number }>;
  /** By name. */
  endings: Map<string, number>;
}

/** The journal knows a scene that is called by its caller's name. */
function legsFor({ scene, to, ends }: Taken, leaving: Map<string, Leg[]>): Leg[] {
  const wanted = ends ? `end/${to}` : to;
  const reach = (from: string) => leaving.get(from)?.filter((leg) => leg.to === wanted) ?? [];
  const scenes = new Set([scene]);
  for (const from of scenes) {
    for (const leg of leaving.get(from) ?? []) if (leg.way.kind === "call") scenes.add(leg.to);
  }
  return [...scenes].flatMap(reach);
}

/** Those of the latest choice that has any, or else those that need no choice. */
function likeliest(legs: Leg[], after: string[]): Leg[] {
  // A link that is on a page twice has a number after its name.
  const made = after.map((choice) => choice.replace(/~\d+$/, "")).reverse();
  const groups = [...made, null].map((choice) => legs.filter((it) => it.choices.includes(choice)));
  return groups.find((group) => group.length) ?? legs;
}

export function countsOf(chart: Chart, { showings, taken }: Footfall): Counts {
  const leaving = new Map<string, Leg[]>();
  for (const leg of chart.legs) leaving.set(leg.from, [...(leaving.get(leg.from) ?? []), leg]);
  const counts: Counts = { showings, legs: new Map(), endings: new Map() };
  for (const turn of taken) {
    if (turn.ends) counts.endings.set(turn.to, (counts.endings.get(turn.to) ?? 0) + turn.times);
    const legs = likeliest(legsFor(turn, leaving), turn.after);
    for (const { id } of legs) {
      const { least = 0, most = 0 } = counts.legs.get(id) ?? {};
      const surely = legs.length === 1 ? turn.times : 0;
      counts.legs.set(id, { least: least + surely, most: most + turn.times });
    }
  }
  return counts;
}

const BRIEF = new Intl.NumberFormat("en", { notation: "compact" });
export const briefly = (times: number) => BRIEF.format(times);

/** A leg's count in figures and in words, and how heavy its line is. */
export function wear({ legs, showings }: Counts, id: string) {
  const { least = 0, most = 0 } = legs.get(id) ?? {};
  const exact = least === most;
  const times = `${exact ? "" : `${least} to `}${counted(most, "time")}`;
  const share = (least + most) / 2 / showings;
  return {
    count: exact ? briefly(most) : `${briefly(least)}–${briefly(most)}`,
    told: `Taken ${times} in ${counted(showings, "showing")}`,
    weight: !most ? "untrodden" : share > 0.5 ? "highway" : share > 0.2 ? "road" : "path",
  };
}
