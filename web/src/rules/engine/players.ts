/** Takes in what players do, as in engine/players.py. */

import { type Input, KEYS } from "../../generated/protocol";
import { fine } from "../arithmetic";
import * as dancing from "./dancing";
import { begun } from "./lines";
import { hearPlayer } from "./moods";
import { lookUp } from "./program";
import { type Seat, sees } from "./state";
import type { World } from "./world";

const MAX_BACKLOG = 64;

export function receive(world: World, inputs: Input[]): void {
  const { seats } = world.state;
  for (const given of inputs) {
    const { player = "" } = given;
    const seat = seats.get(player);
    if (seat && (seat.present || given.kind === "join")) take(world, player, seat, given);
  }
  for (const seat of seats.values()) if (seat.backlog.length) changeKeys(world, seat);
}

function take(world: World, player: string, seat: Seat, given: Input): void {
  const { state, inputs } = world;
  switch (given.kind) {
    case "join":
      seat.present = true;
      break;
    case "leave":
      state.seats.set(player, { present: false, held: [], backlog: [], slow: seat.slow });
      dancing.leave(world, player);
      break;
    case "dance":
      dancing.report(world, player, given);
      break;
    case "pace":
      seat.manual = given.manual;
      break;
    case "advance":
      state.lines
        .find((line) => begun(line) && line.event.line === given.line)
        ?.readBy.push(player);
      break;
    case "key":
      if (seat.backlog.length >= MAX_BACKLOG) break;
      if (KEYS.some((key) => key === given.key)) seat.backlog.push(given);
      break;
    case "tone":
      if (!lookUp(world.movie.paces, given.feeling)) break;
      inputs.push(given);
      hearPlayer(world, player, given);
      break;
    case "words": {
      const seeing = state.actors.get(player)?.audience ?? null;
      const audience = seeing && !seeing.includes(player) ? [...seeing, player] : seeing;
      const understood = Boolean(given.meant?.length);
      world.emit({ kind: "heard", player, text: given.text, understood }, audience);
      inputs.push(given);
      break;
    }
    case "click": {
      if (given.at) state.pointer = [fine(given.at[0]), fine(given.at[1])];
      const actor = state.actors.get(given.actor ?? "");
      inputs.push({ ...given, actor: actor && sees(player, actor.audience) ? actor.id : null });
      break;
    }
    case "choose":
    case "gesture":
      inputs.push(given);
  }
}

/** A key changes once a tick, so that a quick tap is seen as a press and then a release. */
function changeKeys(world: World, seat: Seat): void {
  const changed = new Set<string>();
  seat.backlog = seat.backlog.filter((given) => {
    const { key, down = true } = given;
    if (changed.has(key)) return true;
    if (down !== seat.held.includes(key)) {
      changed.add(key);
      seat.held = down ? [...seat.held, key] : seat.held.filter((other) => other !== key);
      world.inputs.push(given);
    }
    return false;
  });
}
