/** Tells viewers of motion as trajectories, as in engine/tracks.py. */

import type { MotionEvent } from "../../generated/protocol";
import { FINE, type Point } from "../arithmetic";
import type { Actor } from "./state";
import type { World } from "./world";

export const STILL: Point = [0, 0];

export function trajectory(actor: Actor, guess: Point, tick: number): Required<Track> {
  const { id, heading, stroll } = actor;
  const [vx, vy] = [actor.vx + guess[0], actor.vy + guess[1]];
  const [dx, dy] = [(vx + (stroll?.by[0] ?? 0)) / FINE, (vy + (stroll?.by[1] ?? 0)) / FINE];
  const until = stroll && !vx && !vy ? stroll.until : null;
  const [x, y, guessed] = [actor.x / FINE, actor.y / FINE, Boolean(guess[0] || guess[1])];
  return { kind: "motion", actor: id, x, y, heading, dx, dy, until, guess: guessed, tick };
}

export type Track = Omit<MotionEvent, "audience" | "late" | "doer" | "skipped">;

function foretold(old: Track, now: Required<Track>): boolean {
  const { dx, dy, until, heading } = now;
  if (old.dx !== dx || old.dy !== dy || old.until !== until || old.heading !== heading)
    return false;
  const elapsed = now.tick - old.tick;
  return old.x + dx * elapsed === now.x && old.y + dy * elapsed === now.y;
}

/** Its motion may no longer be as viewers were told. */
export function noteMoved({ moved }: World, { id }: Actor): void {
  if (!moved.has(id)) moved.set(id, STILL);
}

export function reportMotion(world: World): void {
  const { actors, tick } = world.state;
  for (const [id, guess] of world.moved) {
    const actor = actors.get(id);
    const track = actor && trajectory(actor, guess, tick);
    if (track && !foretold(actor.track, track)) actor.track = world.emit(track, actor.audience);
  }
}
