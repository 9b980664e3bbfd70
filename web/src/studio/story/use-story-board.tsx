/** The story's chart as a board's nodes and arrows. */

import { useMemo } from "react";
import { useShallow } from "zustand/shallow";
import type { BoardArrow, BoardNode } from "../graph";
import { useStudio } from "../store/state";
import { counted } from "../ui/counted";
import { EndingCard, linesOf, MissingCard, SceneCard, WayLabel } from "./cards";
import type { Chart, Leg } from "./chart";
import { type Counts, wear } from "./counts";

export const CARD = { width: 200, height: 80 };
const PILL = { width: 160, height: 40 };

const LOOKS = ["broken", "start", "unreached"] as const;
const TINTS = { broken: "--error", start: "--good", unreached: "--edge" };

function arrowOf({ id, from, to, way }: Leg, counts: Counts | null): BoardArrow {
  const { kind, label, condition } = way;
  const lines = linesOf(way).filter(Boolean);
  const verb = { go: "goes to", call: "calls", end: "ends as" }[kind];
  const letters = Math.max(0, ...lines.map((line) => line.length));
  const { count = "", told = "", weight = "" } = counts ? wear(counts, id) : {};
  const words = 7.5 * letters + (kind === "call" ? 42 : 26);
  const name = [`${from} ${verb} ${way.to}`, lines.join(" ")].filter(Boolean).join(": ");
  return {
    id,
    from,
    to,
    name: told ? `${name}. ${told}` : name,
    label:
      lines.length || count ? <WayLabel {...{ kind, label, condition, count, told }} /> : undefined,
    labelWidth: Math.min(150, words + (count ? 8 * count.length + (letters ? 16 : 4) : 0)),
    labelHeight: 8 + 16 * Math.max(1, lines.length),
    dashed: condition !== null,
    head: kind === "call" ? "double" : "point",
    className: `story-by-${kind} ${weight && `story-${weight}`}`,
    fixed: true,
  };
}

export function useStoryBoard(
  { stops, legs }: Chart,
  counts: Counts | null,
): [BoardNode[], BoardArrow[]] {
  const start = useStudio(({ outline }) => outline.start);
  const playing = useStudio(useShallow(({ lights }) => lights?.insight.scenes ?? []));
  const faults = useStudio(({ faults }) => faults);
  const unreached = useStudio(({ playtest }) => playtest?.unreached);

  const nodes = useMemo(() => {
    const broken = new Set(faults.flatMap((it) => (it.severity === "error" ? [it.file] : [])));
    const lost = new Set(unreached?.flatMap((it) => (it.kind === "scene" ? [it.file] : [])));
    return [...stops.values()].map((stop): BoardNode => {
      const { id, name } = stop;
      const pill = {
        id,
        ...PILL,
        noHandle: true,
        className: `story-${stop.kind}`,
        tint: stop.kind === "ending" ? "--story" : "--error",
      };
      if (stop.kind === "missing") {
        return { ...pill, name: `Missing scene ${name}`, content: <MissingCard name={name} /> };
      }
      if (stop.kind === "ending") {
        const times = counts ? (counts.endings.get(name) ?? 0) : undefined;
        const told = counts
          ? `. Reached in ${times} of ${counted(counts.showings, "showing")}`
          : "";
        return {
          ...pill,
          name: `Ending ${name}${told}`,
          content: <EndingCard name={name} way={stop.way} times={times} />,
        };
      }
      const { file } = stop;
      const first = name === start;
      const looks = LOOKS.filter(
        (look) => ({ broken: broken.has(file), start: first, unreached: lost.has(file) })[look],
      );
      const lit = playing.includes(name);
      return {
        id,
        name,
        ...CARD,
        className: ["story-scene", ...looks].join(" "),
        tint: lit ? "--lit" : looks[0] && TINTS[looks[0]],
        landmark: lit,
        content: <SceneCard {...{ name, file }} start={first} playing={lit} />,
      };
    });
  }, [stops, start, playing, faults, unreached, counts]);
  return [nodes, useMemo(() => legs.map((leg) => arrowOf(leg, counts)), [legs, counts])];
}
