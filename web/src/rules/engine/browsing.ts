/** Parts of the page and its clickable links, as in engine/browsing.py. */

import { holdsUpLinks } from "./blanks";
import type { Doing } from "./doing";
import { layOut, pages, partsOf, pickOut, runs, type Wanted, write } from "./page";
import { type Ask, named, type Text } from "./program";
import { plainText } from "./prose";
import { close } from "./questions";
import {
  type Audience,
  type Mark,
  type Offer,
  type Question,
  type Standing,
  thread,
} from "./state";
import type { Stepping } from "./steps";
import type { World } from "./world";

/** Stands for the cue of a thread that a click began. */
export const CLICK = "(click)";
const MAX_CHOICES = 200;

interface Target {
  /** What is named is not a part, but words on the page. */
  words?: boolean;
  writes: "instead" | "before" | "after" | "here";
}

function target(standing: Standing, name: string, { words }: Target): Wanted {
  return words ? pickOut(standing, name) : (mark) => partsOf(mark).includes(name);
}

function atEachRun(standing: Standing, wanted: Wanted, change: (run: Mark[]) => Mark[]): void {
  const row = runs(standing.marks, (mark) => Boolean(wanted(mark)));
  standing.marks = row.flatMap(([isWanted, run]) => (isWanted ? change(run) : run));
}

/** A run with a pen before it, after it or instead of it, in the parts that hold all of it. */
function beside(run: Mark[], pen: number, side: string): Mark[] {
  const parts = partsOf(run[0] ?? {}).filter((part) => run.every((m) => partsOf(m).includes(part)));
  if (side === "instead") return [{ pen, parts }];
  return side === "before" ? [{ pen, parts }, ...run] : [...run, { pen, parts }];
}

function linked(mark: Mark, choice?: string): Mark {
  return { ...mark, offer: choice, span: mark.span && { ...mark.span, choice } };
}

function writeWith(my: Stepping, pen: number): void {
  my.thread.pens = [...my.thread.pens, [my.place, pen]];
  my.follow("do");
}

export const BROWSING = {
  part(my: Stepping, name: string) {
    const pen = my.world.number();
    write(my, [{ pen, parts: [name] }]);
    writeWith(my, pen);
  },

  rewrite(my: Stepping, part: Text, how: Target) {
    const [pen, name] = [my.world.number(), my.text(part)];
    let found = false;
    for (const standing of pages(my)) {
      atEachRun(standing, target(standing, name, how), (run) => {
        found = true;
        return beside(run, pen, how.writes);
      });
    }
    if (found) writeWith(my, pen);
  },

  /** Makes the marks that it names a link, unless they are one already. */
  clickable(my: Stepping, link: Text, how: Target & { again?: boolean; keep?: string[] }) {
    const [{ offers }, name, pen] = [my.world.state, my.text(link), my.world.number()];
    const { writes, again, keep = [] } = how;
    const choice = offers.has(name) ? `${name}~${pen}` : name;
    const bind = (run: Mark[]) => {
      const kept = new Map(keep.map((variable) => [variable, my.get(variable)]));
      const gone = writes === "instead";
      offers.set(choice, {
        scene: my.world.sceneOf(my.thread),
        link: my.place,
        pen,
        kept,
        again,
        gone,
      });
      const marks = run.map((mark) => linked(mark, choice));
      return writes === "here" ? marks : beside(marks, pen, writes === "before" ? writes : "after");
    };
    for (const standing of pages(my)) {
      const named = target(standing, name, how);
      const written = (mark: Mark) => !how.words && mark.span?.choice === name;
      atEachRun(
        standing,
        (mark) => mark.offer === undefined && (written(mark) || named(mark)),
        bind,
      );
    }
    if (writes === "here" && offers.has(choice)) write(my, [{ pen }]);
  },

  browse({ thread, place }: Stepping) {
    [thread.link, thread.waits] = [place, "links"];
  },
};

/** The links on these viewers' pages, each with the words of its first run. */
function labelsFor(world: World, audience: Audience): Map<string, string> {
  const labels = new Map<string, string>();
  if (holdsUpLinks(world, audience)) return labels;
  for (const { marks } of world.stages(audience)) {
    for (const [choice, run] of runs(marks, ({ offer }) => offer)) {
      if (choice === undefined || labels.has(choice) || labels.size >= MAX_CHOICES) continue;
      const blocks = layOut(run);
      if (blocks.length) labels.set(choice, plainText(blocks).replaceAll("\n", " ") || choice);
    }
  }
  return labels;
}

export function asAsk({ labels }: Question): Ask {
  return {
    whom: "anyone",
    choices: [...labels].map(([name, label]) => [name, { line: 1, label }]),
  };
}

/** Keeps a browsing thread's question true to the page. Says whether the thread can go on. */
export function settle(my: Stepping): boolean {
  const { world, thread } = my;
  const { question: asked, audience } = thread;
  if (asked && !world.rewritten) return false;
  const labels = labelsFor(world, audience);
  const still = ([name, label]: [string, string]) => labels.get(name) === label;
  if (asked?.labels.size === labels.size && [...asked.labels].every(still)) return false;
  if (asked) close(world, thread, asked);
  if (labels.size) {
    const nothing = { luck: new Map(), listeners: new Map(), votes: new Map() };
    const open = { id: world.number(), audience, since: world.state.tick, labels };
    thread.question = { ...open, until: null, prompt: null, ...nothing };
    return false;
  }
  if (!world.state.threads.every(({ waits }) => waits === "links" || waits === "others"))
    return false;
  my.follow(null);
  thread.waits = "";
  return true;
}

/** Starts a link's steps, in a thread that ends when it comes back to the link. */
export function click(my: Doing, { frame, audience }: Stepping["thread"], choice: string): void {
  const [{ world }, { state }] = [my, my.world];
  const { scene, link, pen, kept, again, gone } = state.offers.get(choice) as Offer;
  for (const [name, value] of kept) state.variables.set(name, value);
  const spent = (mark: Mark) => (mark.offer !== choice ? mark : gone ? [] : linked(mark));
  for (const standing of again ? [] : pages(my)) standing.marks = standing.marks.flatMap(spent);
  const first = named(world.scene(scene).steps?.[link]?.branches, "do");
  const begun = thread(world.number(), {
    frame,
    cue: CLICK,
    link: first,
    audience,
    scene,
    rejoins: link,
  });
  state.threads.push({ ...begun, pens: [[-1, pen]] });
}
