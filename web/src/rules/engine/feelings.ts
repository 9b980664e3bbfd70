/** Reading moods, as in engine/feelings.py. */

import type { MoodEvent } from "../../generated/protocol";
import { milli } from "../arithmetic";
import type { Temper } from "./program";
import type { Actor, Draft, Mood } from "./state";
import { most, type World } from "./world";

const PLAIN: Temper = { threshold: 1, calms: 0.05, rests: 2 };

export const temperOf = (world: World, character: string) =>
  world.character(character).temper ?? PLAIN;

export function levelNow(mood: Mood | undefined, tick: number): number {
  if (!mood || tick >= mood.until) return 0;
  return Math.ceil((mood.level * (mood.until - tick)) / (mood.until - mood.since));
}

export function feelingNow(mood: Mood | undefined, tick: number): string {
  return mood && tick < mood.until ? mood.feeling : "neutral";
}

/** The highest mood among a character's actors, or the one that it left the stage with. */
export function strongest(world: World, character: string, feeling?: string): Mood | undefined {
  const { moods, tick } = world.state;
  const troupe = [...world.troupe(character).keys()];
  const felt = (troupe.length ? troupe : [character])
    .map((actor) => moods.get(actor))
    .filter((mood) => mood && tick < mood.until && (feeling ?? mood.feeling) === mood.feeling);
  return most(felt, (mood) => levelNow(mood, tick));
}

export function moodEvent(world: World, actor: Actor): Draft<MoodEvent> {
  const { moods, tick } = world.state;
  const mood = moods.get(actor.id);
  const threshold = milli(temperOf(world, actor.character).threshold);
  const level = Math.floor((levelNow(mood, tick) * 1000) / threshold) / 1000;
  const until = Math.max(mood?.until ?? 0, tick);
  return { kind: "mood", actor: actor.id, feeling: feelingNow(mood, tick), level, until };
}
