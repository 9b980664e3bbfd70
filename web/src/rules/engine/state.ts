/** Everything that a showing remembers, as in engine/state.py. It is plain data and maps. */

import type * as wire from "../../generated/protocol";
import type { Point } from "../arithmetic";
import type { Value } from "./values";

/** Stands for the spectators in an audience. */
export const HOUSE = "";
/** null is everybody. */
export type Audience = string[] | null;
export const BACKSTAGE: Audience = [];

export const sees = (viewer: string, audience: Audience | undefined) =>
  !audience || audience.includes(viewer);

export function shared(a: Audience = null, b: Audience = null): Audience {
  return a && b ? a.filter((viewer) => b.includes(viewer)) : (a ?? b);
}

export const overlap = (a?: Audience, b?: Audience) => shared(a, b)?.length !== 0;

/** An event that has yet to be given its tick. */
export type Draft<E = wire.StageEvent> = E extends unknown ? Omit<E, "tick"> : never;

export interface Listener {
  since: number;
  owner: string | null;
  notes: Map<string, number>;
  /** Pairs of actors that still touch, and whose bump has been counted. */
  spent: [string, string][];
}

export function listener(since: number, owner: string | null): Listener {
  return { since, owner, notes: new Map(), spent: [] };
}

/** Lengths are in FINE units. */
export interface Actor extends Listener {
  id: string;
  character: string;
  born: number;
  x: number;
  y: number;
  heading: number;
  state: string | null;
  entering: boolean;
  /** The steady motion of its state, and its other steps since transitions were last tried. */
  vx: number;
  vy: number;
  dx: number;
  dy: number;
  stroll: { to: Point; by: Point; until: number; performed: boolean } | null;
  halfWidth: number;
  halfHeight: number;
  audience: Audience;
  variables: Map<string, Value>;
  maker: string | null;
  look: wire.Appearance;
  track: wire.MotionEvent;
  move: wire.PerformEvent | null;
}

export interface Mood {
  feeling: string;
  level: number;
  since: number;
  until: number;
  rested: number;
  chain: number;
}

export interface Stir {
  actor: string;
  feeling: string;
  level: number;
  cause: string | null;
  ticket: number;
  /** It is simply felt, and does not pass through their temper. */
  own?: boolean;
  /** If it takes its time, the tick before which it does not arrive. No script waits for it. */
  due?: number;
}

export interface Line {
  event: Draft<wire.LineEvent>;
  ticket: number;
  thread?: number;
  move?: string;
  stir?: Stir;
  /** Left out until it begins. */
  ends?: number;
  readBy: string[];
}

export interface Question {
  id: number;
  audience: Audience;
  since: number;
  until: number | null;
  prompt: string | null;
  labels: Map<string, string>;
  luck: Map<string, boolean>;
  /** By choice, then by player. */
  listeners: Map<string, Map<string, Listener>>;
  votes: Map<string, string>;
  told?: wire.AskEvent;
  blank?: wire.Blank;
}

export interface Thread {
  id: number;
  frame: number;
  cue: string;
  link: number | null;
  audience: Audience;
  parent?: number;
  rejoins?: number;
  waits: "" | "time" | "line" | "answer" | "floor" | "others" | "links";
  until: number;
  ticket: number;
  question?: Question;
  dance?: wire.DanceEvent;
  returning?: boolean;
  shuffled: Map<number, string[]>;
  /** For a click's steps, the scene that holds them, which may be one that has returned. */
  scene?: string;
  /** For each `part` and `rewrite` under way, its link and its pen. */
  pens: [number, number][];
}

export function thread(
  id: number,
  of: Omit<Thread, "id" | "waits" | "until" | "ticket" | "shuffled" | "pens">,
) {
  return { id, ...of, waits: "", until: 0, ticket: 0, shuffled: new Map(), pens: [] } as Thread;
}

/** One piece of a page: words, white space, the start of a block, or a pen. */
export interface Mark {
  span?: wire.Span;
  gap?: string;
  begins?: wire.Block;
  pen?: number;
  parts?: string[];
  offer?: string;
}

/** A clickable link. A click leaves it a link if `again`, and takes its words away if `gone`. */
export interface Offer {
  scene: string;
  link: number;
  pen: number;
  kept: Map<string, Value>;
  again?: boolean;
  gone: boolean;
}

export interface Standing {
  scenery?: wire.SceneryEvent;
  backdrop?: wire.BackdropEvent;
  music?: wire.MusicEvent;
  shot?: wire.ShotEvent;
  fade?: wire.FadeEvent;
  title?: wire.TitleEvent;
  page: wire.ProseEvent[];
  marks: Mark[];
}

export interface Frame {
  id: number;
  scene: string;
  since: number;
  audience: Audience;
  levels: Map<string, number>;
  listeners: Map<string, Listener[]>;
  fired: string[];
  caller?: number;
  guests: string[];
  before: Map<string, Standing>;
  pen?: number;
}

export interface Seat {
  present: boolean;
  manual?: boolean;
  held: string[];
  backlog: wire.KeyInput[];
  slow?: wire.SlowEvent;
}

export interface State {
  tick: number;
  dice: number;
  counter: number;
  seats: Map<string, Seat>;
  standing: Map<string, Standing>;
  variables: Map<string, Value>;
  visits: Map<string, number>;
  /** The scene to begin with. */
  opening: string;
  trail: string[];
  saves: Map<string, Value>[];
  offers: Map<string, Offer>;
  scene?: wire.SceneEvent;
  ending?: wire.EndEvent;
  fault?: wire.ProblemEvent;
  frames: Frame[];
  threads: Thread[];
  /** Oldest first. */
  actors: Map<string, Actor>;
  stepped: string[];
  retired: string[];
  moods: Map<string, Mood>;
  forms: Map<string, wire.Appearance>;
  blends: Map<string, Record<string, wire.Proportion>>;
  danced: Map<string, wire.DanceInput>;
  stirs: Stir[];
  retorts: Map<string, number[]>;
  lines: Line[];
  asides: Line[];
  /** Each with whom it is for, if not everyone. */
  messages: [string, string | null][];
  reactions: string[];
  pointer: Point;
  reported: string[];
}
