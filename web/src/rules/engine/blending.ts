/** The proportion of player and avatar in a character's movement, as in engine/blending.py. */

import { PARTS, type Proportion } from "../../generated/protocol";
import { divide, MILLI, milli, ticks } from "../arithmetic";
import type { Doing } from "./doing";
import type { Directed } from "./movement";
import type { Formula } from "./program";

const PLAYERS: Proportion = { start: 1, end: 1, since: 0, until: 0 };

function shareAt({ start, end, since, until }: Proportion, tick: number): number {
  if (tick >= until) return end;
  const gained = divide((milli(end) - milli(start)) * (tick - since), until - since);
  return (milli(start) + gained) / MILLI;
}

type Blending = Directed<{ parts?: string[]; seconds: number }>;

export function blend(my: Doing, share: Formula, { who, parts, seconds }: Blending): void {
  const { blends, tick } = my.world.state;
  const character = who ?? my.actor?.character ?? "";
  const [end, length] = [milli(Math.min(1, Math.max(0, my.amount(share)))) / MILLI, ticks(seconds)];
  const before = blends.get(character) ?? {};
  const after = { ...before };
  const both = (name: string) => (name === "arms" ? ["left arm", "right arm"] : name);
  for (const part of parts?.flatMap(both) ?? Object.keys(PARTS)) {
    const now = before[part] ?? PLAYERS;
    if (now.end !== end || (tick < now.until && now.until - now.since !== length)) {
      after[part] = { start: shareAt(now, tick), end, since: tick, until: tick + length };
    }
  }
  if (JSON.stringify(after) === JSON.stringify(before)) return;
  blends.set(character, after);
  for (const { id, audience } of my.subjects(character)) {
    my.world.emit({ kind: "blend", actor: id, parts: after }, audience);
  }
}
