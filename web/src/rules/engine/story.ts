/** The story: an automaton whose states are scenes, as in engine/story.py. */

import type { EndEvent, SceneEvent } from "../../generated/protocol";
import { milli, ticks } from "../arithmetic";
import { put, remove } from "./actors";
import { bringCast } from "./casting";
import { stop } from "./dancing";
import { Doing } from "./doing";
import { MAX_CALLS, MAX_HISTORY, MAX_UNDOS, Runaway } from "./limits";
import { drop } from "./lines";
import { tell } from "./page";
import { rows } from "./program";
import { close } from "./questions";
import { dress, STAGING } from "./staging";
import { type Audience, type Draft, type Frame, listener, type Thread } from "./state";
import { STILL } from "./tracks";
import type { World } from "./world";

const CROSS_FADE = { volume: 1, seconds: 2 };

/** Clears the stage of all but its set, backdrop and music, and begins a scene. */
export function go(world: World, scene: string): void {
  const { state } = world;
  stopEverything(world);
  state.trail = [...state.trail.slice(-MAX_HISTORY), scene];
  state.saves = [...state.saves.slice(-MAX_UNDOS), new Map(state.variables)];
  state.moods = new Map([...state.moods].filter(([key]) => world.troupes.has(key)));
  [state.retired, state.frames] = [[], []];
  for (const seat of state.seats.values()) seat.slow = undefined;
  for (const roll of [state.actors, ...world.troupes.values(), world.moved]) roll.clear();
  for (const [viewer, { scenery, backdrop, music }] of state.standing) {
    state.standing.set(viewer, { scenery, backdrop, music, page: [], marks: [] });
  }
  state.scene = world.emit({ kind: "scene", scene, controls: world.scene(scene).controls });
  begin(world, scene, null);
}

export function end(world: World, ending: Draft<EndEvent>): void {
  tell(world);
  stopEverything(world);
  for (const actor of world.state.actors.values()) {
    actor.vx = actor.vy = 0;
    put(world, actor, [actor.x, actor.y]);
    world.moved.set(actor.id, STILL);
  }
  world.state.ending = { ...ending, tick: world.state.tick };
}

function stopEverything(world: World): void {
  tell(world, true);
  world.rewritten = false;
  world.state.offers.clear();
  const nothing = { threads: [], lines: [], asides: [], stirs: [], messages: [], reactions: [] };
  Object.assign(world.state, nothing);
  world.felt = [];
}

function begin(world: World, name: string, audience: Audience): [Frame, string[]] {
  const [{ visits, frames, tick }, scene] = [world.state, world.scene(name)];
  visits.set(name, (visits.get(name) ?? 0) + 1);
  const frame: Frame = {
    ...{ id: world.number(), scene: name, since: tick, audience, fired: [], guests: [] },
    ...{ levels: new Map(), listeners: new Map(), before: new Map() },
  };
  for (const [cue, { level = 0, gains = [], for: own }] of rows(scene.cues)) {
    // A cue that is for one player hears only that player.
    const [only, another] = own ?? audience ?? [];
    const hearing = () => listener(tick, another === undefined ? (only ?? null) : null);
    frame.levels.set(cue, milli(level));
    frame.listeners.set(cue, gains.map(hearing));
  }
  frames.push(frame);
  const my = new Doing(world, scene.file, null, audience, frame);
  if (scene.set) STAGING.scenery(my, scene.set);
  if (scene.backdrop) STAGING.backdrop(my, scene.backdrop);
  if (scene.music) STAGING.music(my, scene.music, CROSS_FADE);
  return [frame, bringCast(my, scene.cast ?? []).map(({ id }) => id)];
}

export function call(my: Doing, scene: string, caller: Thread): void {
  const [{ world, audience }, { state }] = [my, my.world];
  if (state.frames.length > MAX_CALLS) {
    const message = `"${scene}" is called ${MAX_CALLS} deep without returning.`;
    throw new Runaway(my, `${message} Use "go" for a scene that does not come back.`);
  }
  const copy = (viewer: string) =>
    [viewer, { ...state.standing.get(viewer), page: [], marks: [] }] as const;
  const before = new Map(world.viewers(audience).map(copy));
  const { controls } = state.scene as SceneEvent;
  world.emit({ kind: "scene", scene, controls, called: true }, audience);
  const [frame, guests] = begin(world, scene, audience);
  Object.assign(frame, { caller: caller.id, guests, before, pen: my.pen });
}

/** Ends a called scene. Its cast leaves, and whatever its heading changed is put back. */
export function comeBack(world: World, frame: Frame): void {
  const { state } = world;
  for (const thread of state.threads.filter((each) => each.frame === frame.id)) {
    cutShort(world, thread);
  }
  state.frames = state.frames.filter((other) => other !== frame);
  for (const guest of frame.guests) {
    const actor = state.actors.get(guest);
    if (actor) remove(world, actor);
  }
  const { set, backdrop, music } = world.scene(frame.scene);
  const quiet = { file: null, volume: CROSS_FADE.volume, ticks: ticks(CROSS_FADE.seconds) };
  for (const [viewer, old] of frame.before) {
    if (set) {
      dress(world, { kind: "scenery", set: null, ...old.scenery }, [viewer]);
      dress(world, { kind: "shot", size: "auto", on: [], ticks: 0, ...old.shot }, [viewer]);
    }
    if (set || backdrop) dress(world, { kind: "backdrop", file: null, ...old.backdrop }, [viewer]);
    if (music) dress(world, { kind: "music", ...quiet, ...old.music }, [viewer]);
  }
}

function cutShort(world: World, thread: Thread): void {
  const [{ state }, { id, question }] = [world, thread];
  state.threads = state.threads.filter((other) => other !== thread);
  for (const line of state.lines.filter((each) => each.thread === id)) drop(world, line);
  stop(world, thread);
  if (question) close(world, thread, question);
  for (const inner of state.frames.filter(({ caller }) => caller === id)) comeBack(world, inner);
}
