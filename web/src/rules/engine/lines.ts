/** The floor, as in engine/lines.py. A viewer hears one line at a time. */

import type { LineEvent } from "../../generated/protocol";
import { ticks } from "../arithmetic";
import type { Doing } from "./doing";
import { feelingNow } from "./feelings";
import { begin as beginMove } from "./performing";
import { lookUp, named, type Prose, type Speech, type Text } from "./program";
import { fillIn, plainText } from "./prose";
import { type Audience, type Draft, type Line, overlap } from "./state";
import { letters } from "./values";
import type { World } from "./world";

const MAX_ASIDES = 50;
/** Ticks of quiet after a recording. */
const BREATH = 9;

export type Saying = Speech & { who?: string; feeling?: string; perform?: string };
type Words = Omit<Draft<LineEvent>, "kind" | "line" | "id" | "ticks" | "voice">;

/** It lasts as long as is asked, or as its recording, or else 1.3 s and 15 letters a second. */
export function lineEvent(world: World, speech: Speech, words: Words): Draft<LineEvent> {
  const voice = lookUp(speech.shades, words.feeling ?? "neutral") ?? speech.voice;
  const own = voice
    ? ticks(named(world.movie.durations, voice)) + BREATH
    : 40 + 2 * letters(words.text);
  const length = speech.seconds === undefined ? own : Math.max(1, ticks(speech.seconds));
  return { kind: "line", line: 0, id: speech.id, ticks: length, voice, ...words };
}

export function spoken(my: Doing, words: Text, saying: Saying): Draft<LineEvent> {
  const { world, audience } = my;
  const actor = saying.who ? world.nearest(null, saying.who) : my.actor;
  const [who, text] = [saying.who ?? actor?.character, my.text(words)];
  const mood = world.state.moods.get(actor?.id ?? who ?? "");
  const feeling = saying.feeling ?? feelingNow(mood, world.state.tick);
  const said = { text, who, actor: actor?.id, feeling, audience };
  return lineEvent(world, saying, { manner: "script", ...said });
}

export function narrated(my: Doing, prose: Prose, speech: Speech): Draft<LineEvent> {
  const [{ world, audience }, blocks] = [my, fillIn(my, prose)];
  return lineEvent(world, speech, {
    manner: "narration",
    text: plainText(blocks),
    blocks,
    audience,
  });
}

export function queue({ state: { lines } }: World, line: Line): void {
  lines.splice(lines.findLastIndex(({ ticket }) => ticket <= line.ticket) + 1, 0, line);
}

function begin(world: World, line: Line): void {
  const [{ state }, { event }] = [world, line];
  event.line = world.number();
  line.ends = state.tick + event.ticks;
  const { audience } = world.emit(event, event.audience);
  const actor = state.actors.get(event.actor ?? "");
  if (line.move && actor) beginMove(world, actor, line.move, audience);
}

export const begun = (line: Line) => line.ends !== undefined;

/** Gives the floor to each waiting line whose viewers are free, and gives those that began. */
export function beginDue(world: World): Line[] {
  const { lines } = world.state;
  const taken = lines.filter(begun);
  return lines
    .filter((line) => !begun(line))
    .filter((line) => {
      const free = !taken.some(({ event }) => overlap(line.event.audience, event.audience));
      if (free) begin(world, line);
      taken.push(line);
      return free;
    });
}

/** Gives the lines that gave up the floor. */
export function endDue(world: World): Line[] {
  const { lines, asides, seats, tick } = world.state;
  const over = ({ ends = 0 }: Line) => tick >= ends;
  const done = (line: Line) => (role: string) =>
    line.readBy.includes(role) || (over(line) && !seats.get(role)?.manual);
  const ended = lines.filter(
    (one) => begun(one) && world.present(one.event.audience).every(done(one)),
  );
  for (const line of [...ended, ...asides.filter(over)]) drop(world, line);
  return ended;
}

export function drop(world: World, line: Line): void {
  const { state } = world;
  state.lines = state.lines.filter((other) => other !== line);
  state.asides = state.asides.filter((other) => other !== line);
  if (begun(line)) world.emit({ kind: "hush", line: line.event.line }, line.event.audience);
}

/** Whether all that was to be said to an audience before this ticket has been said. */
export function clearFor({ state }: World, ticket: number, audience: Audience): boolean {
  const ahead = (line: Line) => line.ticket < ticket && overlap(line.event.audience, audience);
  return !state.stirs.some((stir) => stir.ticket < ticket && !stir.due) && !state.lines.some(ahead);
}

/** In a diagram, a line is a bubble. It replaces that actor's last, unless it is the same. */
export function say(my: Doing, words: Text, saying: Saying): void {
  const [{ world }, event] = [my, spoken(my, words, saying)];
  for (const old of world.state.asides) {
    if (old.event.actor !== event.actor || old.event.who !== event.who) continue;
    if (old.event.text === event.text) return;
    drop(world, old);
  }
  if (world.state.asides.length >= MAX_ASIDES) return;
  event.manner = "aside";
  const aside = { event, ticket: 0, move: saying.perform, readBy: [] };
  world.state.asides.push(aside);
  begin(world, aside);
}
