/** A translated movie, as export/javascript writes it. Lengths are steps and times seconds. */

import type { Appearance, Block, Controls, Span } from "../../generated/protocol";
import type { Doing } from "./doing";
import type { Value } from "./values";

export type Formula<T = Value> = T | ((my: Doing) => T);
export type Place = string | [Formula, Formula];
export type Range = [least: number, most: number];
export type Activities = (my: Doing) => void;
/** Says how many times a trigger happened on this tick. */
export type Test = (my: Doing) => number;

/** By name. It is a list where an object would reorder names that are numbers. */
export type Table<T> = Record<string, T> | [string, T][];

export const rows = <T>(table: Table<T> = []) =>
  Array.isArray(table) ? table : Object.entries(table);

export function lookUp<T>(table: Table<T> | undefined, name: string): T | undefined {
  if (Array.isArray(table)) return table.find(([key]) => key === name)?.[1];
  return table && Object.hasOwn(table, name) ? table[name] : undefined;
}

/** For a name that the translator has seen to be there. */
export const named = <T>(table: Table<T> | undefined, name: string) => lookUp(table, name) as T;

/** Text with holes. `written` is shown if they cannot be filled. */
export type Text = string | { written: string; filled: (my: Doing) => string };

export interface Prose {
  /** A number among a span's text stands for that one of the `holes`. */
  blocks: (Omit<Block, "spans"> & {
    spans: (Omit<Span, "text"> & { text: string | (string | number)[] })[];
  })[];
  holes?: (my: Doing) => string[];
}

export interface Speech {
  id: string;
  voice?: string;
  /** Further deliveries, by feeling. */
  shades?: Table<string>;
  seconds?: number;
}

/** What a state's method is called to do. */
export const PHASES = { ENTER: 0, DO: 1, WHEN: 2 } as const;

/** The transition that a state's method has chosen. */
export interface Arrow {
  do?: Activities;
  go?: string;
}

export type Method = (my: Doing, phase: number) => Arrow | undefined;

export interface State {
  look?: Appearance;
  text?: Text;
  /** Without this its `do` is steady motion, which is `varying` if it reads variables. */
  eachTick?: boolean;
  varying?: boolean;
  phrases?: string[][];
}

export interface Reaction {
  line: number;
  say?: (Speech & { line: number; text: Text })[];
  perform?: string;
  do?: Activities;
  stirs?: Table<number>;
  spreads?: { within: number; level: number; seconds: number };
}

export interface Temper {
  threshold: number;
  calms: number;
  rests: number;
  hears?: Table<{ feels?: string; level: number }>;
  shows?: Table<Reaction>;
}

export interface Character {
  name: string;
  file: string;
  line: number;
  look: Appearance;
  text?: Text;
  solid?: boolean;
  /** A player's keys move it. */
  active?: boolean;
  variables?: Table<Value>;
  temper?: Temper;
  states?: Table<State>;
}

/** Each state is a method of the same name. */
export interface CharacterClass {
  readonly prototype: Record<string, Method>;
  readonly about: Character;
  /** Tries the transitions out of every state. */
  always?(my: Doing): Arrow | undefined;
}

export interface Listening {
  when?: Test;
  phrases?: string[];
}

export interface Choice extends Listening {
  line: number;
  label: Text;
  hidden?: boolean;
  by?: string;
  if?: Formula;
  /** Its condition rests on chance, and is settled as the question opens. */
  luck?: boolean;
  tone?: string;
  gesture?: string;
}

export interface Ask {
  whom: string;
  prompt?: Text;
  choices?: Table<Choice>;
  /** The variable for an answer in the player's own words, and the most letters that it keeps. */
  into?: string;
  longest?: number;
  timeout?: { seconds: number; choose?: string };
}

/** One step of a scene. Steps name each other by their place in its list, and null ends a cue. */
export interface Link {
  line: number;
  /** For one that asks, its name in the movie. */
  name?: string;
  for?: string[];
  if?: Formula;
  /** With neither of these, it goes to the branch `then` or `else`. */
  do?: Activities;
  ask?: Ask;
  /** Left out, the one below. */
  next?: number | null;
  branches?: Table<number | null>;
}

export interface Cue {
  line: number;
  threshold: number;
  level?: number;
  /** One that is `lasting` can hold for many ticks on end, and counts as it becomes true. */
  gains?: (Listening & { when: Test; level: Range; lasting?: boolean })[];
  if?: Formula;
  once?: boolean;
  for?: string[];
  sends?: Table<Range>;
  first?: number;
}

export interface Placement {
  line: number;
  who: string;
  at?: Place;
  facing?: Place;
  grid?: [columns: number, rows: number];
  gap?: [across: number, down: number];
  owner?: string;
}

export interface Scene {
  file: string;
  controls: Controls;
  set?: string;
  backdrop?: string;
  music?: string;
  hush?: boolean;
  cast?: Placement[];
  cues: Table<Cue>;
  steps?: Link[];
}

export interface Program {
  start: string;
  /** Those who have a character. A movie with none has one role, "player". */
  players?: string[];
  roles: string[];
  stage: [number, number];
  variables?: Table<Value>;
  /** For each feeling, what its style multiplies the speed and the stride of a move by. */
  paces: Table<[speed: number, stride: number]>;
  /** How long each takes, and the metres that it carries a figure. */
  moves?: Table<[seconds: number, left: number, forward: number]>;
  /** For each set, in metres. */
  marks?: Table<Table<[number, number]>>;
  /** Of recorded lines. */
  durations?: Table<number>;
  characters?: CharacterClass[];
  scenes: Table<Scene>;
}
