/** Stands the roll on the stage: where the file says, and for the rest, where the engine put them. */

import type { Appearance, Programme, StageSet } from "../../../generated/protocol";
import { castMember } from "../../../stage/cast";
import { type Actor, STEPS_PER_METRE, type Tableau } from "../../../stage/view";
import { meant } from "../../store/data";
import { spotAt } from "../../store/spot";
import { findAsset, useStudio } from "../../store/state";
import { numbersIn, type Point } from "../board/lens";
import type { Member } from "./roll";

/** The engine's own limit is higher, but more than this would make dragging slow. */
const MOST_DRAWN = 2000;
export const USUAL_GAP: Point = [60, 60];

export interface Block extends Member {
  /** Of its first, in steps. */
  at: Point;
  grid: Point;
  gap: Point;
  heading: number;
  look: Appearance;
}

export function marksOf(set: StageSet | undefined): Map<string, Point> {
  const steps = (metres: number) => Math.round(metres * STEPS_PER_METRE);
  const marks = Object.entries(set?.marks ?? {});
  return new Map(marks.map(([name, [x, y]]) => [name, [steps(x), steps(y)]]));
}

/** How a character looks by their file alone, for when the engine has not shown them. */
export function roughLook(who: string, programme: Programme): Appearance {
  const studio = useStudio.getState();
  const own = spotAt(studio.outline.characters[who] ?? "");
  const first = own.at("states").entries()[0]?.[1];
  const pick = (key: string) => (first?.at(key).exists ? first : own).at(key);
  const picture = pick("picture").exists ? findAsset(studio, pick("picture").text) : undefined;
  const text = pick("text").text || undefined;
  const [width, height] =
    numbersIn(pick("size").value) ?? (text && !picture ? [200, 24] : [50, 50]);
  const { figure, prop } = castMember(programme, who) ?? {};
  return { size: [width, height], picture, text, figure, prop };
}

export function blocksOf(
  roll: Member[],
  marks: Map<string, Point>,
  seen: Tableau | null,
  programme: Programme,
): Block[] {
  const counts = new Map<string, number>();
  const shown = [...(seen?.actors.values() ?? [])];
  return roll.map((member) => {
    const { who, fields } = member;
    const pair = (key: string) => numbersIn(fields.at(key).value)?.slice(0, 2) as Point | undefined;
    const grid = (pair("grid") ?? [1, 1]).map((n) => Math.max(1, Math.floor(n))) as Point;
    const before = counts.get(who) ?? 0;
    counts.set(who, before + grid[0] * grid[1]);
    const alike = shown.filter(({ character }) => character === who);
    const actor = alike[before];
    const named = fields.at("at").exists ? fields.at("at").text : who;
    const mark = marks.get(meant(named, [...marks.keys()]) ?? "");
    const look = (actor ?? alike[0])?.look ?? roughLook(who, programme);
    return {
      ...member,
      at: pair("at") ?? mark ?? [actor?.x ?? 0, actor?.y ?? 0],
      grid,
      gap: pair("gap") ?? USUAL_GAP,
      heading: actor?.heading ?? (look.figure ? 270 : 0),
      look,
    };
  });
}

export function standIn(
  id: string,
  who: string,
  look: Appearance,
  [x, y]: Point,
  heading: number,
): Actor {
  const motion = { kind: "motion", actor: id, x, y, heading, tick: 0 } as const;
  const still = { speed: 0, motion, mood: null, move: null, owner: null };
  return { id, character: who, look, x, y, heading, ...still };
}

export function actorsOf(blocks: Block[]): Map<string, Actor> {
  const actors = new Map<string, Actor>();
  for (const { who, at, grid, gap, heading, look } of blocks) {
    for (let n = 0; n < grid[0] * grid[1] && actors.size < MOST_DRAWN; n++) {
      const [column, row] = [n % grid[0], Math.floor(n / grid[0])];
      const id = actors.has(who) ? `${who}#${actors.size}` : who;
      const place: Point = [at[0] + column * gap[0], at[1] - row * gap[1]];
      actors.set(id, standIn(id, who, look, place, heading));
    }
  }
  return actors;
}

/** A stage on which nothing is happening. */
export function stillTableau(programme: Programme, parts: Partial<Tableau>): Tableau {
  const nothing = { you: null, set: null, backdrop: null, shot: null, fade: null, line: null };
  return { programme, tick: 0, take: 0, paused: true, actors: new Map(), ...nothing, ...parts };
}

/** A place near the middle where nobody stands yet. */
export function freePlace(blocks: Block[]): Point {
  for (let n = 0; n < 21; n++) {
    const [column, row] = [
      [0, -1, 1, -2, 2, -3, 3][n % 7] ?? 0,
      [0, -1, 1][Math.floor(n / 7)] ?? 0,
    ];
    const [x, y] = [column * 120, row * 120];
    if (blocks.every(({ at }) => Math.hypot(at[0] - x, at[1] - y) > 60)) return [x, y];
  }
  return [0, 0];
}
