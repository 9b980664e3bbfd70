/** Feelings raise moods, and a mood past its threshold is acted on, as in engine/moods.py. */

import type { ToneInput } from "../../generated/protocol";
import { divide, fine, lengthOf, MILLI, milli, TICKS_PER_SECOND, ticks } from "../arithmetic";
import { Doing } from "./doing";
import { feelingNow, levelNow, moodEvent, temperOf } from "./feelings";
import { lineEvent, queue } from "./lines";
import type { Directed } from "./movement";
import { begin } from "./performing";
import { lookUp, named, type Reaction, rows } from "./program";
import { type Actor, type Mood, overlap, type Stir, sees } from "./state";
import type { World } from "./world";

const MAX_MOOD = 10;

export function hearPlayer(world: World, cause: string, { feeling, level = 1 }: ToneInput): void {
  const ticket = world.number();
  for (const { id, character, audience } of world.state.actors.values()) {
    const own = character === cause;
    if (own || (world.character(character).temper && sees(cause, audience))) {
      world.state.stirs.push({ actor: id, feeling, level: milli(level), cause, ticket, own });
    }
  }
}

export function stirMoods(world: World): void {
  const { stirs, actors, tick } = world.state;
  const changed = new Map<string, Stir | undefined>();
  for (const stir of stirs.splice(0)) {
    if ((stir.due ?? 0) > tick) {
      stirs.push(stir);
      continue;
    }
    const actor = actors.get(stir.actor);
    const moved = actor && felt(world, actor, stir);
    if (!moved) continue;
    raise(world, actor.id, actor.character, ...moved);
    changed.set(actor.id, moved[1] > 0 ? stir : changed.get(actor.id));
  }
  for (const [id, cause] of changed) {
    const actor = actors.get(id);
    if (actor) world.emit(moodEvent(world, actor), actor.audience);
    if (actor && cause) considerReacting(world, actor, cause);
  }
}

/** The feeling and level that a stir becomes, through the actor's temper. */
function felt(world: World, actor: Actor, stir: Stir): [string, number] | undefined {
  const { hears } = temperOf(world, actor.character);
  if (stir.own || (!hears && stir.feeling !== "neutral")) return [stir.feeling, stir.level];
  const hearing = lookUp(hears, stir.feeling);
  return (
    hearing && [hearing.feels ?? stir.feeling, divide(stir.level * milli(hearing.level), MILLI)]
  );
}

/** A new feeling starts from nothing. A negative level calms whatever is felt. */
function raise(world: World, key: string, character: string, feeling: string, by: number): void {
  const [{ tick, moods }, temper] = [world.state, temperOf(world, character)];
  const fresh: Mood = { feeling: "neutral", level: 0, since: 0, until: 0, rested: 0, chain: 0 };
  const mood = moods.get(key) ?? fresh;
  let level = levelNow(mood, tick);
  if (by > 0 && feeling !== feelingNow(mood, tick)) [mood.feeling, level] = [feeling, 0];
  level = mood.feeling === "neutral" ? 0 : level + by;
  mood.level = Math.max(0, Math.min(level, MAX_MOOD * milli(temper.threshold)));
  mood.since = tick;
  mood.until = tick + Math.ceil((mood.level * TICKS_PER_SECOND) / milli(temper.calms));
  moods.set(key, mood);
}

/** A reaction with words waits for the floor. */
function considerReacting(world: World, actor: Actor, cause: Stir): void {
  const [{ state }, { id, character, audience }] = [world, actor];
  const [temper, mood] = [temperOf(world, character), state.moods.get(id) as Mood];
  const { feeling, level } = mood;
  const reaction = lookUp(temper.shows, feeling);
  const speaking = state.lines.filter(({ stir }) => stir).map(({ event }) => event);
  if (!reaction || level < milli(temper.threshold) || state.tick < mood.rested) return;
  if (cause.ticket <= mood.chain || speaking.some((line) => line.actor === id)) return;
  if (state.frames.some(({ scene }) => world.scene(scene).hush)) return;
  mood.chain = cause.ticket;
  const stir = { actor: id, feeling, level, cause: cause.cause, ticket: cause.ticket };
  if (!reaction.say || speaking.some(({ who }) => who === character)) {
    react(world, stir, 0);
    return;
  }
  const retort = freshRetort(world, `${character}/${feeling}`, reaction.say);
  const text = Doing.of(world, actor).at(retort.line).text(retort.text);
  const said = { text, who: character, actor: id, feeling, audience };
  const event = lineEvent(world, retort, { manner: "reaction", ...said });
  queue(world, { event, ticket: cause.ticket, stir, readBy: [] });
}

/** Every line is used before any comes again, and none comes twice running. */
function freshRetort<T>(world: World, key: string, retorts: T[]): T {
  const before = world.state.retorts.get(key) ?? [];
  const allUsed = before.length >= retorts.length;
  const options = [...retorts.keys()].filter((n) => !before.slice(allUsed ? -1 : 0).includes(n));
  const chosen = world.pick(options.length ? options : [0]);
  world.state.retorts.set(key, [...(allUsed ? [] : before), chosen]);
  return retorts[chosen] as T;
}

export function react(world: World, stir: Stir, speakingTicks: number): void {
  const [{ state }, { feeling, cause, ticket }] = [world, stir];
  const actor = state.actors.get(stir.actor);
  if (!actor) return;
  const { id, character } = actor;
  const temper = temperOf(world, character);
  const reaction = named(temper.shows, feeling);
  (state.moods.get(id) as Mood).rested = state.tick + speakingTicks + ticks(temper.rests);
  state.reactions.push(character);
  world.emit({ kind: "reaction", actor: id, character, feeling, cause }, actor.audience);
  if (reaction.perform) begin(world, actor, reaction.perform, null);
  for (const [other, level, delay] of stirredBy(world, actor, reaction)) {
    if (other === actor || !overlap(other.audience, actor.audience)) continue;
    const due = delay && state.tick + delay;
    state.stirs.push({ actor: other.id, feeling, level: milli(level), cause: id, ticket, due });
  }
  reaction.do?.(Doing.of(world, actor, actor.audience, ticket));
}

function stirredBy(world: World, actor: Actor, { line, stirs, spreads }: Reaction) {
  const where = { file: world.character(actor.character).file, line };
  const stirred = rows(stirs).flatMap(([who, level]) =>
    world.actorsOf(who).map((other) => [other, level, 0] as [Actor, number, number]),
  );
  if (spreads) {
    world.countPairs(world.state.actors.size, where, actor.character);
    for (const other of world.state.actors.values()) {
      const near = lengthOf(other.x - actor.x, other.y - actor.y) <= fine(spreads.within);
      if (near && world.character(other.character).temper)
        stirred.push([other, spreads.level, ticks(spreads.seconds)]);
    }
  }
  world.countPairs(stirred.length, where, actor.character);
  return stirred;
}

/** The mood changes at once, so the next step can read it. */
export function feel(my: Doing, feeling: string, more: Directed<{ level: number }>): void {
  const [{ world }, { who }, level] = [my, more, milli(more.level)];
  if (who && !world.troupe(who).size) raise(world, who, who, feeling, level);
  const [ticket, cause] = [my.ticket || world.number(), my.actor?.id ?? null];
  for (const actor of my.subjects(who)) {
    raise(world, actor.id, actor.character, feeling, level);
    world.emit(moodEvent(world, actor), actor.audience);
    if (level > 0) world.felt.push({ actor: actor.id, feeling, level, cause, ticket });
  }
}

/** Lets those whom `feel` has moved react, one after another. */
export function answerFelt(world: World): void {
  for (let stir = world.felt.shift(); stir; stir = world.felt.shift()) {
    const actor = world.state.actors.get(stir.actor);
    if (actor) considerReacting(world, actor, stir);
  }
}
