/** Runs the cues that have fired, and fires more, until all wait, as in engine/threads.py. */

import { fillIn } from "./blanks";
import { asAsk, CLICK, click, settle } from "./browsing";
import { cueOf, fireNext, SCRIPT, sendOn } from "./cues";
import { stop } from "./dancing";
import { MAX_STEPS, Runaway } from "./limits";
import { clearFor, endDue } from "./lines";
import { answerFelt } from "./moods";
import { type Ask, lookUp } from "./program";
import { close, decide, deciders } from "./questions";
import type { Frame, Question, Thread } from "./state";
import { Stepping } from "./steps";
import * as story from "./story";
import { grouped } from "./values";
import type { World } from "./world";

const numbered = ({ state }: World, id?: number) =>
  state.threads.find((thread) => thread.id === id) as Thread;

export function openQuestions(world: World): [Stepping, Ask, Question][] {
  return world.state.threads.flatMap((thread) => {
    const { question } = thread;
    const my = question && new Stepping(world, thread);
    return my ? [[my, my.link.ask ?? asAsk(question), question]] : [];
  });
}

export function hearAnswers(world: World): void {
  for (const [my, ask, question] of openQuestions(world)) {
    const { thread } = my;
    const decision = ask.into
      ? fillIn(world, ask.into, question, deciders(my, ask, question))
      : decide(my, ask, question);
    if (!decision) continue;
    close(world, thread, question, decision);
    if (thread.waits === "links") click(my, thread, decision[0] ?? "");
    else {
      my.follow(ask.into ? null : decision[0]);
      awaitFloor(world, thread);
    }
  }
}

export function endLines(world: World): void {
  const speakers = endDue(world).map(({ thread }) => thread);
  for (const thread of world.state.threads) {
    if (speakers.includes(thread.id)) awaitFloor(world, thread);
  }
}

/** After a line or an answer, a script lets whatever was waiting to be said go first. */
function awaitFloor(world: World, thread: Thread): void {
  [thread.waits, thread.ticket] = ["floor", world.number()];
}

function ready(world: World, { waits, until, ticket, audience }: Thread): boolean {
  if (waits === "time") return world.state.tick >= until;
  return waits === "floor" ? clearFor(world, ticket, audience) : !waits;
}

/** Threads go on in the order they began. When none can, the next cue fires. */
export function run(world: World): void {
  while (!world.state.ending) {
    answerFelt(world);
    const { leaving } = world;
    world.leaving = null;
    if (typeof leaving === "string") story.go(world, leaving);
    else if (leaving) story.end(world, leaving);
    else if (!goOn(world)) return;
  }
}

function goOn(world: World): boolean {
  const waiting = world.state.threads.find((thread) => ready(world, thread));
  if (waiting) {
    waiting.waits = "";
    stop(world, waiting);
    advance(world, waiting);
    return true;
  }
  const fired = fireNext(world);
  if (fired) countStep(world, fired, cueOf(world, world.frameOf(fired), fired.cue).line);
  const browses = (thread: Thread) =>
    thread.waits === "links" && settle(new Stepping(world, thread));
  return Boolean(fired) || world.state.threads.some(browses);
}

function countStep(world: World, thread: Thread, line: number): void {
  if (++world.steps <= MAX_STEPS) return;
  const unnamed = { [SCRIPT]: "the script", [CLICK]: "a link" };
  const culprit = lookUp(unnamed, thread.cue) ?? `the cue "${thread.cue}"`;
  const scene = world.sceneOf(thread);
  const loop = `is in a loop of over ${grouped(MAX_STEPS)} steps in one tick`;
  const message = `${culprit} of "${scene}" ${loop}. Add a "wait", or a way out.`;
  throw new Runaway({ file: world.scene(scene).file, line }, message);
}

function advance(world: World, thread: Thread): void {
  const frame = world.frameOf(thread);
  const free = () => !thread.waits && world.leaving === null;
  while (thread.link !== null && free()) {
    const my = new Stepping(world, thread);
    countStep(world, thread, my.line);
    my.take();
    if (world.felt.length && !thread.waits) {
      answerFelt(world);
      awaitFloor(world, thread);
    }
  }
  if (thread.waits !== "floor") thread.ticket = 0;
  if (free()) finish(world, thread, frame);
}

function finish(world: World, thread: Thread, frame: Frame): void {
  const [{ state }, { cue, parent }] = [world, thread];
  state.threads = state.threads.filter((other) => other !== thread);
  if (frame.caller && (thread.returning || (cue === SCRIPT && !parent))) {
    story.comeBack(world, frame);
    numbered(world, frame.caller).waits = "";
  } else if (!parent) {
    if (cue !== CLICK) sendOn(world, frame, cueOf(world, frame, cue), false);
  } else if (!state.threads.some((other) => other.parent === parent)) {
    new Stepping(world, numbered(world, parent)).rejoin();
  }
}
