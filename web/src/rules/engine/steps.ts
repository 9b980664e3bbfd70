/** How a thread takes one step, as in engine/steps.py. */

import type { LineEvent } from "../../generated/protocol";
import { ticks } from "../arithmetic";
import { hide, show } from "./actors";
import { cueOf, send } from "./cues";
import * as dancing from "./dancing";
import { Doing, type Verb } from "./doing";
import * as lines from "./lines";
import { type Directed, MOVEMENT } from "./movement";
import { perform } from "./performing";
import type { Formula, Link, Place, Prose, Range, Speech, Text } from "./program";
import { named, rows } from "./program";
import { openQuestion } from "./questions";
import { STAGING } from "./staging";
import { type Draft, type Frame, thread as newThread, shared, type Thread } from "./state";
import { call } from "./story";
import { ExpressionError } from "./values";
import type { World } from "./world";

/** A thread at one of its links. Here actions may hold it up, by setting what it `waits` for. */
export class Stepping extends Doing {
  declare readonly frame: Frame;
  readonly place: number;
  readonly link: Link;

  constructor(
    world: World,
    readonly thread: Thread,
  ) {
    const [frame, link] = [world.frameOf(thread), world.linkOf(thread)];
    const { file } = world.scene(world.sceneOf(thread));
    super(world, file, null, shared(thread.audience, link.for), frame);
    [this.place, this.link, this.line] = [thread.link ?? 0, link, link.line];
    this.pen = thread.pens.at(-1)?.[1] ?? frame.pen;
  }

  /** Moves the thread into one of the link's branches, or with none to the link that follows. */
  follow(branch: string | null): void {
    const { next = this.place + 1, branches } = this.link;
    this.thread.link = branch === null ? next : named(branches, branch);
  }

  get branches(): string[] {
    return rows(this.link.branches).map(([label]) => label);
  }

  take(): void {
    const { thread, link, place } = this;
    this.follow(null);
    if (place === thread.rejoins) thread.link = null;
    else if (!link.do && !link.ask) this.follow(this.holds(link.if) ? "then" : "else");
    else if (thread.pens.at(-1)?.[0] === place) thread.pens = thread.pens.slice(0, -1);
    else if (thread.shuffled.has(place) || this.holds(link.if)) {
      if (link.ask) {
        [thread.link, thread.waits] = [place, "answer"];
        thread.question = openQuestion(this, link.ask);
      } else link.do?.(this);
    }
  }

  /** The players who were apart are together again. */
  rejoin(): void {
    const roles = this.branches;
    for (const avatar of roles.flatMap((role) => this.world.actorsOf(role))) {
      show(this.world, avatar, roles);
    }
    this.follow(null);
    this.thread.waits = "";
  }
}

function pause({ world, thread }: Stepping, length: number): void {
  if (length > 0) [thread.waits, thread.until] = ["time", world.state.tick + length];
}

function speak({ world, thread }: Stepping, event: Draft<LineEvent>, move?: string): void {
  const ticket = thread.ticket || world.number();
  [thread.ticket, thread.waits] = [0, "line"];
  lines.queue(world, { event, ticket, thread: thread.id, move, readBy: [] });
}

/** The actions that only a script can do, and those that it does differently. */
export const SCRIPTED = {
  while: (my, condition: Formula) => my.follow(my.holds(condition) ? "do" : null),
  either: (my) => my.follow(my.branches.length ? my.world.pick(my.branches) : null),

  shuffle(my) {
    const { shuffled } = my.thread;
    const done = shuffled.get(my.place) ?? [];
    const left = my.branches.filter((label) => !done.includes(label));
    const picked = left.length ? my.world.pick(left) : null;
    if (picked === null) shuffled.delete(my.place);
    else shuffled.set(my.place, [...done, picked]);
    my.follow(picked);
  },

  cue({ world, frame, thread }, name: string, { level }: { level?: Range }) {
    if (world.sceneOf(thread) !== frame.scene)
      throw new ExpressionError("this cue's scene has returned");
    const { threshold } = cueOf(world, frame, name);
    send(world, frame, name, level ?? [threshold, threshold]);
  },

  wait: (my, [least, most]: Range) =>
    pause(my, Math.max(1, my.world.between(ticks(least), ticks(most)))),
  say: (my, words: Text, saying: lines.Saying) =>
    speak(my, lines.spoken(my, words, saying), saying.perform),
  narrate: (my, prose: Prose, speech: Speech) => speak(my, lines.narrated(my, prose, speech)),
  dance: (my, partner: string, how: dancing.Dance) =>
    dancing.begin(my.world, my.thread, my.audience, partner, how),

  /** Each player gets a thread of their own, and loses sight of the others' avatars. */
  apart({ world, thread, link, place, branches }) {
    const { id, frame, cue, scene, pens } = thread;
    [thread.link, thread.waits] = [place, "others"];
    for (const [role, first] of rows(link.branches)) {
      const part = { frame, cue, link: first, audience: [role], parent: id, rejoins: place };
      world.state.threads.push({ ...newThread(world.number(), part), scene, pens });
      const others = branches.filter((other) => other !== role);
      for (const avatar of world.actorsOf(role)) hide(world, avatar, others);
    }
  },

  call(my, scene: string) {
    my.thread.waits = "others";
    call(my, scene, my.thread);
  },

  return: ({ thread }) => Object.assign(thread, { link: null, returning: true }),

  title(my, words: Text, more: { seconds: number }) {
    STAGING.title(my, words, more);
    pause(my, ticks(more.seconds));
  },

  fade(my, way: string, more: { seconds: number; colour: string }) {
    STAGING.fade(my, way, more);
    pause(my, ticks(more.seconds));
  },

  walk(my, to: Place, more: Directed<{ meanwhile?: boolean }>) {
    my.attempt(() => MOVEMENT.walk(my, to, more));
    const arrivals = my.world.actorsOf(more.who ?? "").map(({ stroll }) => stroll?.until ?? 0);
    if (!more.meanwhile) pause(my, Math.max(0, ...arrivals) - my.world.state.tick);
  },

  perform(my, move: string, more: Directed<{ finish?: boolean }>) {
    perform(my, move, more);
    const lengths = my.world.actorsOf(more.who ?? "").map((actor) => actor.move?.ticks ?? 0);
    if (more.finish) pause(my, Math.max(0, ...lengths));
  },
} satisfies Record<string, Verb<Stepping>>;
