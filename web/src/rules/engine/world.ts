/** A showing's state, with the movie beside it and the scratch work of the current tick. */

import type { EndEvent, Input, StageEvent } from "../../generated/protocol";
import { lengthOf, type Point } from "../arithmetic";
import { fraction } from "./dice";
import { MAX_PAIRS, Runaway, type Where } from "./limits";
import * as written from "./program";
import {
  type Actor,
  type Audience,
  type Draft,
  type Frame,
  type Standing,
  type State,
  type Stir,
  sees,
  type Thread,
} from "./state";
import { ExpressionError, grouped } from "./values";

export type Routine = written.State & { method: written.Method };

export interface Role extends written.Character {
  always: written.CharacterClass["always"];
  routines: Map<string, Routine>;
}

export class World {
  readonly cast = new Map<string, Role>();
  readonly scenes: Map<string, written.Scene>;
  /** The actors of each character, oldest first. */
  readonly troupes = new Map<string, Map<string, Actor>>();
  events: StageEvent[] = [];
  /** What triggers can hear on this tick. Messages are counted by whom they are for. */
  inputs: Input[] = [];
  readonly messages = new Map<string, Map<string | null, number>>();
  reactions: string[] = [];
  /** Actors whose motion may not be as foretold, each with its guessed next step. */
  readonly moved = new Map<string, Point>();
  /** For a character and then another, whom each actor of the first touches. */
  readonly contacts = new Map<string, Map<string, Map<Actor, Actor[]>>>();
  pairs = 0;
  steps = 0;
  /** Whether a page may have changed. */
  rewritten = false;
  felt: Stir[] = [];
  leaving: string | Draft<EndEvent> | null = null;

  constructor(
    readonly movie: written.Program,
    readonly state: State,
  ) {
    this.scenes = new Map(written.rows(movie.scenes));
    for (const { about, always, prototype } of movie.characters ?? []) {
      const routines = new Map<string, Routine>();
      for (const [name, each] of written.rows(about.states)) {
        routines.set(name, { ...each, method: written.named(prototype, name) });
      }
      this.cast.set(about.name, { ...about, always, routines });
      this.troupes.set(about.name, new Map());
    }
    for (const actor of state.actors.values()) this.troupe(actor.character).set(actor.id, actor);
  }

  beginTick(): void {
    this.events = [];
    this.inputs = [];
    this.felt = [];
    for (const scratch of [this.messages, this.moved, this.contacts]) scratch.clear();
    this.pairs = this.steps = 0;
    this.leaving = null;
    this.rewritten = false;
  }

  character(name: string): Role {
    return this.cast.get(name) as Role;
  }

  scene(name: string): written.Scene {
    return this.scenes.get(name) as written.Scene;
  }

  frameOf(thread: Thread): Frame {
    return this.state.frames.find(({ id }) => id === thread.frame) as Frame;
  }

  /** The scene whose steps a thread is taking. */
  sceneOf(thread: Thread): string {
    return thread.scene ?? this.frameOf(thread).scene;
  }

  linkOf(thread: Thread): written.Link {
    return this.scene(this.sceneOf(thread)).steps?.[thread.link ?? 0] as written.Link;
  }

  routine({ character, state }: Actor): Routine | undefined {
    return state === null ? undefined : this.character(character).routines.get(state);
  }

  troupe(character: string): Map<string, Actor> {
    return this.troupes.get(character) ?? new Map();
  }

  actorsOf(character: string): Actor[] {
    return [...this.troupe(character).values()];
  }

  oldest(character: string): Actor | undefined {
    return this.troupe(character).values().next().value;
  }

  /** The nearest other actor of a character, or the oldest of those equally near. */
  nearest(to: Actor | null, character: string): Actor | undefined {
    const others = this.actorsOf(character).filter((actor) => actor !== to);
    this.countPairs(others.length, this.character(character), character);
    return to ? most(others, ({ x, y }) => -lengthOf(x - to.x, y - to.y)) : others[0];
  }

  emit<E extends Draft>(draft: E, audience: Audience = null) {
    const event = Object.assign(draft, { tick: this.state.tick, audience });
    this.events.push(event as StageEvent);
    return event;
  }

  number(): number {
    return ++this.state.counter;
  }

  /** Ends included, in either order. Equal ends draw nothing from the generator. */
  between(a: number, b: number): number {
    return a === b ? a : Math.min(a, b) + Math.floor(fraction(this.state) * (Math.abs(b - a) + 1));
  }

  pick<T>(options: T[]): T {
    return options[this.between(0, options.length - 1)] as T;
  }

  /** Tells of a fault in an expression, once for each place. Any other is thrown again. */
  report({ file, line }: Where, fault: unknown): void {
    if (!(fault instanceof ExpressionError)) throw fault;
    if (this.state.reported.includes(`${file}:${line}`)) return;
    this.state.reported.push(`${file}:${line}`);
    this.emit({ kind: "problem", file, line, message: `${fault.message}.` });
  }

  countPairs(pairs: number, where: Where, culprit: string): void {
    this.pairs += pairs;
    if (this.pairs <= MAX_PAIRS) return;
    const message = `there are so many of ${culprit} that they meet over ${grouped(MAX_PAIRS)} times`;
    throw new Runaway(where, `${message} in one tick. Make fewer, or spread them out.`);
  }

  /** The roles in an audience that people are playing. */
  present(audience: Audience | undefined): string[] {
    const { seats } = this.state;
    return this.movie.roles.filter((role) => seats.get(role)?.present && sees(role, audience));
  }

  viewers(audience: Audience): string[] {
    return audience ?? [...this.state.standing.keys()];
  }

  stages(audience: Audience): Standing[] {
    return this.viewers(audience).map((viewer) => this.state.standing.get(viewer) as Standing);
  }

  /** Whether an actor's player, or with no owner anyone, is holding a key. */
  held(actor: Actor | null, key: string): boolean {
    for (const [role, { held }] of this.state.seats) {
      if ((actor?.owner ?? role) === role && held.includes(key)) return true;
    }
    return false;
  }
}

/** The first of those with the highest score. */
export function most<T>(options: Iterable<T>, score: (option: T) => number): T | undefined {
  let [best, highest]: [T | undefined, number] = [undefined, -Infinity];
  for (const option of options) {
    const its = score(option);
    if (its > highest) [best, highest] = [option, its];
  }
  return best;
}
