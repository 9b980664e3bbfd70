/** Who is doing an action, and for whom. A translated movie knows this as `my`. */

import { FINE, fine } from "../arithmetic";
import type { Activities, Formula, Text } from "./program";
import { type Actor, type Audience, type Frame, type Listener, shared } from "./state";
import { ExpressionError, number, truth, type Value } from "./values";
import type { World } from "./world";

/** Takes the value of the action's main field, and then its others. */
export type Verb<My = Doing> = (my: My, main: never, more: never) => void;

export class Doing {
  line = 1;
  /** Where on the page it writes, if not at the end. */
  pen: number | undefined;
  /** What remembers for the triggers that are being tried. */
  listener = null as unknown as Listener;

  constructor(
    readonly world: World,
    public file: string,
    public actor: Actor | null = null,
    public audience: Audience = null,
    readonly frame: Frame | null = null,
    /** In a reaction, the chain that it belongs to. */
    readonly ticket = 0,
  ) {}

  static of(world: World, actor: Actor, audience: Audience = null, ticket = 0): Doing {
    return new Doing(world, world.character(actor.character).file, actor, audience, null, ticket);
  }

  /** The scene whose time and visits count here. */
  get playing(): Frame {
    return this.frame ?? (this.world.state.frames[0] as Frame);
  }

  get gone(): boolean {
    return this.actor !== null && !this.world.state.actors.has(this.actor.id);
  }

  /** Says which line of the author's file comes next, for a fault to name. */
  at(line: number): this {
    this.line = line;
    return this;
  }

  if(condition: Formula): boolean {
    return !this.gone && this.holds(condition);
  }

  for(roles: string[], activities: Activities): void {
    const { world, file, actor, audience, frame, ticket } = this;
    activities(new Doing(world, file, actor, shared(audience, roles), frame, ticket));
  }

  attempt<T>(work: () => T): T | undefined {
    const { line } = this;
    try {
      return work();
    } catch (fault) {
      this.world.report({ file: this.file, line }, fault);
      return undefined;
    }
  }

  subjects(who?: string): Actor[] {
    if (who === undefined) return this.actor ? [this.actor] : [];
    const troupe = this.world.actorsOf(who);
    this.world.countPairs(10 * troupe.length, this, who);
    return troupe;
  }

  value<T extends Value>(formula: Formula<T>): T {
    return typeof formula === "function" ? formula(this) : formula;
  }

  holds(condition: Formula | undefined): boolean {
    return condition === undefined || (this.attempt(() => truth(this.value(condition))) ?? false);
  }

  text(text: Text): string {
    return typeof text === "string"
      ? text
      : (this.attempt(() => text.filled(this)) ?? text.written);
  }

  amount(formula: Formula): number {
    return number(this.value(formula));
  }

  length(formula: Formula): number {
    return fine(this.amount(formula));
  }

  get(name: string): Value {
    const { actor } = this;
    const own = actor?.variables.get(name);
    if (own !== undefined) return own;
    if (actor && name === "heading") return actor.heading;
    if (actor && (name === "x" || name === "y")) return actor[name] / FINE;
    const common = this.world.state.variables.get(name);
    if (common === undefined) throw new ExpressionError(`no variable "${name}" here`);
    return common;
  }
}
