/** Actors come and go, change state, and are seen by some viewers, as in engine/actors.py. */

import { bounded, divide, FINE, type Point, wrapped } from "../arithmetic";
import type { Doing } from "./doing";
import { moodEvent } from "./feelings";
import { MAX_ACTORS, Runaway } from "./limits";
import { dress, redress } from "./looks";
import { rows } from "./program";
import { type Actor, type Audience, BACKSTAGE, type Draft } from "./state";
import { noteMoved, STILL, trajectory } from "./tracks";
import { grouped } from "./values";
import { refreshVelocity } from "./velocity";
import { most, type World } from "./world";

const TOWARDS_AUDIENCE = 270;

/** Puts a new actor on stage. It starts to act on the next tick. */
export function add(
  my: Doing,
  character: string,
  [x, y]: Point,
  facing: number | undefined,
  owner: string | null,
): Actor {
  const { world, audience } = my;
  const { state, movie } = world;
  const { look, active, variables, routines } = world.character(character);
  if (state.actors.size >= MAX_ACTORS) {
    const [commonest] = most(world.troupes, ([, troupe]) => troupe.size) ?? [];
    const message = `the stage is full, at ${grouped(MAX_ACTORS)} characters, and most are`;
    throw new Runaway(my, `${message} ${commonest}. Spawn fewer, or let them "vanish".`);
  }
  const serial = world.number();
  const taken = state.actors.has(character) || (routines.size && state.retired.includes(character));
  const id = taken ? `${character}#${serial}` : character;
  const heading = facing ?? (look.figure ? TOWARDS_AUDIENCE : 0);
  const track = { actor: id, x: x / FINE, y: y / FINE, heading, dx: 0, dy: 0, until: null };
  const actor: Actor = {
    id,
    character,
    born: state.tick,
    since: state.tick,
    x,
    y,
    heading,
    state: routines.keys().next().value ?? null,
    entering: false,
    vx: 0,
    vy: 0,
    dx: 0,
    dy: 0,
    stroll: null,
    halfWidth: 0,
    halfHeight: 0,
    audience,
    owner: active && movie.roles.length === 1 ? (movie.roles[0] ?? null) : owner,
    notes: new Map(),
    spent: [],
    variables: new Map(rows(variables)),
    maker: null,
    look,
    track: { kind: "motion", ...track, tick: state.tick },
    move: null,
  };
  state.actors.set(id, actor);
  world.troupe(character).set(id, actor);
  dress(world, actor, true);
  for (const event of introduce(world, actor)) world.emit(event, audience);
  if (actor.state !== null) enterState(world, actor, actor.state);
  return actor;
}

/** The events that show an actor, as it is now, to someone who has not seen it. */
export function introduce(world: World, actor: Actor): Draft[] {
  const { id, character, heading, look, owner } = actor;
  const [x, y] = [actor.x / FINE, actor.y / FINE];
  const events: Draft[] = [{ kind: "enter", actor: id, character, x, y, heading, look, owner }];
  const { dx = 0, dy = 0, guess } = actor.track;
  if (dx || dy) events.push(trajectory(actor, guess ? [dx * FINE, dy * FINE] : STILL, 0));
  const [mood, parts] = [moodEvent(world, actor), world.state.blends.get(character)];
  if (mood.level) events.push(mood);
  if (parts) events.push({ kind: "blend", actor: id, parts });
  return events;
}

export function remove(world: World, actor: Actor): void {
  const { actors, moods, retired } = world.state;
  if (actors.get(actor.id) !== actor) return;
  actors.delete(actor.id);
  world.troupe(actor.character).delete(actor.id);
  if (actor.id !== actor.character) moods.delete(actor.id);
  else if (!retired.includes(actor.id)) retired.push(actor.id);
  world.emit({ kind: "exit", actor: actor.id }, actor.audience);
}

export function enterState(world: World, actor: Actor, state: string): void {
  actor.state = state;
  actor.entering = true;
  actor.since = world.state.tick;
  changeCourse(world, actor);
  if (actor.notes.size) actor.notes.clear();
  world.emit({ kind: "state", actor: actor.id, state }, BACKSTAGE);
  redress(world, actor);
  refreshVelocity(world, actor);
  world.moved.set(actor.id, STILL);
}

function changeCourse(world: World, actor: Actor): void {
  if (world.state.tick > actor.born + 1) actor.maker = null;
}

export function turnTo(world: World, actor: Actor, heading: number): void {
  actor.heading = wrapped(heading);
  changeCourse(world, actor);
  refreshVelocity(world, actor);
}

export function put(world: World, actor: Actor, place: Point): void {
  [actor.x, actor.y] = place;
  actor.stroll = null;
  changeCourse(world, actor);
  noteMoved(world, actor);
}

/** Sets an actor going evenly, to arrive this far away in this many ticks. */
export function glide(
  world: World,
  actor: Actor,
  [dx, dy]: Point,
  ticks: number,
  performed = false,
) {
  const to: Point = [bounded(actor.x + dx), bounded(actor.y + dy)];
  const by: Point = [divide(dx, ticks), divide(dy, ticks)];
  actor.stroll = { to, by, until: world.state.tick + ticks, performed };
  noteMoved(world, actor);
}

export function show(world: World, actor: Actor, audience: Audience): void {
  const [seeing, everyone] = [world.viewers(actor.audience), world.viewers(null)];
  const fresh = world.viewers(audience).filter((viewer) => !seeing.includes(viewer));
  if (!fresh.length) return;
  const joined = everyone.filter((viewer) => seeing.includes(viewer) || fresh.includes(viewer));
  actor.audience = joined.length === everyone.length ? null : joined;
  for (const event of introduce(world, actor)) world.emit(event, fresh);
}

/** An actor whom nobody can see any more leaves the stage. */
export function hide(world: World, actor: Actor, audience: Audience): void {
  const [seeing, hidden] = [world.viewers(actor.audience), world.viewers(audience)];
  const remaining = seeing.filter((viewer) => !hidden.includes(viewer));
  if (!remaining.length) remove(world, actor);
  else if (remaining.length < seeing.length) {
    actor.audience = remaining;
    const losing = seeing.filter((viewer) => hidden.includes(viewer));
    world.emit({ kind: "exit", actor: actor.id }, losing);
  }
}
