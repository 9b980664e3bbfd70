/** Who may answer, what is on offer, and what was decided, as in engine/questions.py. */

import type { Input } from "../../generated/protocol";
import { ticks } from "../arithmetic";
import { blankOf } from "./blanks";
import { happened } from "./cues";
import type { Doing } from "./doing";
import { type Ask, type Choice, rows } from "./program";
import { listener, type Question, type Thread } from "./state";
import type { World } from "./world";

/** The choice, if any, the players who made it, and their own words if it has no label. */
export type Decision = [string | null, string[], string?];
type Offer = [string, Choice][];

export function openQuestion(my: Doing, ask: Ask): Question {
  const [{ world, audience }, { tick }, choices] = [my, my.world.state, rows(ask.choices)];
  const [id, until] = [world.number(), ask.timeout ? tick + ticks(ask.timeout.seconds) : null];
  const prompt = ask.prompt === undefined ? null : my.text(ask.prompt);
  const byChoice = <T>(some: Offer, its: (choice: Choice) => T) =>
    new Map(some.map(([name, choice]) => [name, its(choice)]));
  const listeners = () => new Map(world.movie.roles.map((role) => [role, listener(tick, role)]));
  const chancy = choices.filter(([, { luck }]) => luck);
  return {
    ...{ id, audience, since: tick, until, prompt, votes: new Map(), blank: blankOf(world, ask) },
    labels: byChoice(choices, ({ line, label }) => my.at(line).text(label)),
    luck: byChoice(chancy, (choice) => my.at(choice.line).holds(choice.if)),
    listeners: byChoice(choices, listeners),
  };
}

/** A choice for a role that nobody plays goes to the players who can see it. A blank does not. */
export function deciders(my: Doing, { whom, into }: Ask, question: Question): string[] {
  const present = my.world.present(question.audience);
  return present.includes(whom) ? [whom] : into && whom !== "anyone" ? [] : present;
}

function onOffer(my: Doing, ask: Ask, { luck }: Question): Offer {
  return rows(ask.choices).filter(([name, one]) => luck.get(name) ?? my.at(one.line).holds(one.if));
}

/** Hears this tick's answers. Nothing while the question stays open. */
export function decide(my: Doing, ask: Ask, question: Question): Decision | undefined {
  const [{ world }, { votes }] = [my, question];
  const [offer, asked] = [onOffer(my, ask, question), deciders(my, ask, question)];
  const offered = offer.map(([name]) => name);
  if (!offered.length) return [null, []];
  const fallback = offered.find((name) => name === ask.timeout?.choose) ?? null;
  if (!asked.length) return [fallback ?? world.pick(offered), []];
  for (const role of asked) {
    const answered = answer(my, question, offer, role);
    if (answered) votes.set(role, answered);
  }
  for (const [role, vote] of votes) {
    if (!asked.includes(role) || !offered.includes(vote)) votes.delete(role);
  }
  if (votes.size && ask.whom !== "everyone") {
    const voters = [...world.inputs.map(({ player = "" }) => player), ...votes.keys()];
    const first = voters.find((role) => votes.has(role)) as string;
    return [votes.get(first) ?? null, [first]];
  }
  const expired = question.until !== null && world.state.tick >= question.until;
  if (votes.size === asked.length || (votes.size && expired)) {
    const backers = (name: string) => asked.filter((role) => votes.get(role) === name);
    const most = Math.max(...offered.map((name) => backers(name).length));
    const winner = world.pick(offered.filter((name) => backers(name).length === most));
    return [winner, backers(winner)];
  }
  return expired ? [fallback, []] : undefined;
}

/** Saying the words on a button presses it, unless they are part of the choice's trigger. */
function picks(given: Input, name: string, choice: Choice, { id, labels }: Question) {
  if (given.kind === "choose") return given.choice === name && (given.ask ?? id) === id;
  const label = labels.get(name) ?? "";
  return given.kind === "words" && given.meant?.includes(label) && !choice.phrases?.includes(label);
}

/** What the player clicked or read out, or else the first choice whose trigger they met. */
function answer({ world, file }: Doing, question: Question, offer: Offer, role: string) {
  const buttons = offer.filter(([, { hidden, by = role }]) => !hidden && by === role);
  for (const given of world.inputs.filter(({ player }) => player === role)) {
    const picked = buttons.find(([name, choice]) => picks(given, name, choice, question));
    if (picked) return picked[0];
  }
  return offer.find(([name, { when }]) => {
    const its = question.listeners.get(name)?.get(role);
    return when && its && happened(world, file, its, when);
  })?.[0];
}

export function close(world: World, thread: Thread, question: Question, decision?: Decision): void {
  const [[choice, by, words], { id, labels, audience }] = [decision ?? [null, []], question];
  const [scene, cue] = [world.sceneOf(thread), world.linkOf(thread).name ?? ""];
  const label = choice === null ? null : (words ?? labels.get(choice) ?? null);
  world.emit({ kind: "chosen", ask: id, scene, cue, choice, label, by }, audience);
  thread.question = undefined;
}

/** Shows the question, and shows it again whenever it changes. */
export function tell(my: Doing, ask: Ask, question: Question): void {
  const { id, since, until, prompt, labels, votes, told, blank } = question;
  const choices = onOffer(my, ask, question)
    .filter(([, { hidden }]) => !hidden)
    .map(([name, { tone, gesture }]) => ({ name, label: labels.get(name) ?? "", tone, gesture }));
  const now = { deciders: deciders(my, ask, question), choices, voted: [...votes.keys()] };
  const before = told && { deciders: told.deciders, choices: told.choices, voted: told.voted };
  if (JSON.stringify(before) === JSON.stringify(now)) return;
  const fixed = { ask: id, vote: ask.whom === "everyone", since, until, prompt, blank };
  question.told = my.world.emit({ kind: "ask", ...fixed, ...now }, question.audience);
}
