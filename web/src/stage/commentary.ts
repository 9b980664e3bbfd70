/** Puts events into words, for screen readers and the transcript. */

import type { AskEvent, StageEvent } from "../generated/protocol";
import { nameOf, namesOf } from "./cast";
import type { Showing } from "./showing";

/** Whose answer a question is waiting for. Empty when that goes without saying. */
export function deciding(ask: AskEvent, showing: Showing): string {
  const { programme, you } = showing;
  const mine = showing.decides(ask);
  const sharer = showing.shared && you !== null && nameOf(programme, you);
  if (ask.vote && ask.deciders.length > 1) {
    const count = `${ask.voted.length} of ${ask.deciders.length} votes in`;
    const waiting = ask.deciders.filter((role) => !ask.voted.includes(role));
    const cast = sharer ? `${sharer}, cast your vote` : "Cast your vote";
    if (mine && !ask.voted.includes(you ?? "")) return `${cast} · ${count}`;
    return waiting.length ? `Waiting for ${namesOf(programme, waiting, "and")} · ${count}` : count;
  }
  if (!mine) {
    return ask.deciders.length ? `${namesOf(programme, ask.deciders, "or")} is deciding` : "";
  }
  if (sharer) return ask.deciders.length > 1 ? "Anyone may answer" : `${sharer} decides`;
  if (ask.deciders.length > 1) return "The first to answer decides";
  return programme.roles.length > 1 ? "You decide" : "";
}

/** Call it before the event is applied, as it reports only what changes. */
export function describe(event: StageEvent, showing: Showing): string | null {
  const name = (character: string) => nameOf(showing.programme, character);
  switch (event.kind) {
    case "title":
      return [event.text, event.subtitle].filter(Boolean).join(". ");
    case "line": {
      const how = event.feeling && event.feeling !== "neutral" ? ` (${event.feeling})` : "";
      return event.who ? `${name(event.who)}${how}: ${event.text}` : event.text;
    }
    case "prose":
      return event.text;
    case "heard":
      return `${event.player === showing.you ? "You" : name(event.player)}: ${event.text}`;
    case "mood": {
      const actor = showing.actors.get(event.actor);
      if (!actor || event.feeling === "neutral" || event.level <= 0) return null;
      const known = actor.mood?.feeling === event.feeling && actor.mood.until > event.tick;
      return known ? null : `${name(actor.character)} looks ${event.feeling}.`;
    }
    case "reaction":
      return `${name(event.character)} reacts, ${event.feeling}.`;
    case "ask": {
      const status = deciding(event, showing);
      if (showing.ask?.ask === event.ask && sameChoices(showing.ask, event)) return status || null;
      const choices = event.choices.map((choice) => choice.label).join("; ");
      const parts = [event.prompt, status && `${status}.`, choices && `Choices: ${choices}`];
      return parts.filter(Boolean).join(" ") || null;
    }
    case "chosen": {
      if (event.choice === null) return "No choice was made.";
      const alone = event.by.length === 1 && event.by[0] === showing.you;
      const who = alone ? "You" : namesOf(showing.programme, event.by, "and");
      return `${who ? `${who} chose` : "Chosen"}: ${event.label ?? event.choice}`;
    }
    case "slow":
      return event.player === showing.you ? "Time slows." : `${name(event.player)} slows time.`;
    case "dance": {
      const { partner, player } = event;
      const whom = player && (player === showing.you ? "you" : name(player));
      return `${name(partner)} dances${whom ? ` with ${whom}` : ""}.`;
    }
    case "danced":
      return "The dance is over.";
    case "end":
      return ["The End.", event.text].filter(Boolean).join(" ");
    default:
      return null;
  }
}

export function sameChoices(a: AskEvent, b: AskEvent): boolean {
  return JSON.stringify(a.choices) === JSON.stringify(b.choices);
}
