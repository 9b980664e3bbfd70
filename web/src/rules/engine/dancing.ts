/** Who is dancing with whom, and how it went, as in engine/dancing.py. */

import type { DanceEvent, DanceInput } from "../../generated/protocol";
import { MILLI, milli, ticks } from "../arithmetic";
import { lookUp } from "./program";
import { type Audience, overlap, sees, type Thread } from "./state";
import { ExpressionError, type Value } from "./values";
import type { World } from "./world";

export interface Dance extends Pick<DanceEvent, "moves" | "folder" | "follows" | "requests"> {
  with?: string;
  seconds: number;
}

export const underWay = ({ state }: World) => state.threads.flatMap(({ dance }) => dance ?? []);

/** With no player to see it, it takes no time. */
export function begin(
  world: World,
  thread: Thread,
  audience: Audience,
  partner: string,
  how: Dance,
) {
  const [{ state }, present] = [world, world.present(audience)];
  if (!present.length) return;
  for (const other of state.threads) {
    if (other.dance?.partner === partner && overlap(other.dance.audience, audience)) {
      stop(world, other);
    }
  }
  const { with: wanted, seconds, ...rest } = how;
  const free = present.find((role) => !underWay(world).some(({ player }) => player === role));
  const player = present.find((role) => role === wanted) ?? free ?? null;
  if (player !== null) {
    leave(world, player);
    state.danced.delete(player);
    state.danced.set(player, { kind: "dance" });
  }
  const until = state.tick + Math.max(1, ticks(seconds));
  const event = { kind: "dance", dance: world.number(), partner, player, until, ...rest } as const;
  Object.assign(thread, { waits: "time", until, dance: world.emit(event, audience) });
}

export function stop(world: World, thread: Thread): void {
  if (!thread.dance) return;
  world.emit({ kind: "danced", dance: thread.dance.dance }, thread.dance.audience);
  Object.assign(thread, { dance: undefined, until: world.state.tick });
}

export function leave(world: World, player: string): void {
  for (const thread of world.state.threads)
    if (thread.dance?.player === player) stop(world, thread);
}

export function report(world: World, player: string, given: DanceInput): void {
  const meant = (each: DanceEvent) => (given.dance ?? each.dance) === each.dance;
  if (!underWay(world).some((each) => each.player === player && meant(each))) return;
  world.state.danced.set(player, given);
  if (given.over) leave(world, player);
}

/** With no player named, the last of the audience to begin a dance. */
export function measure(world: World, audience: Audience, what: string, player?: string): Value {
  const { danced } = world.state;
  const how = danced.get(player || ([...danced.keys()].findLast((r) => sees(r, audience)) ?? ""));
  const { seconds = 0, timing = 0, moves = [], followed = 0, feeling = "neutral" } = how ?? {};
  const times = { seconds: milli(seconds) / MILLI, timing: milli(timing) / MILLI };
  const found = lookUp<Value>({ ...times, moves, variety: moves.length, followed, feeling }, what);
  if (found === undefined) throw new ExpressionError(`no measure "${what}"`);
  return found;
}
