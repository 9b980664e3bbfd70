/** The seam between the stage and whatever draws its picture. */

import type {
  Appearance,
  FadeEvent,
  LineEvent,
  MoodEvent,
  MotionEvent,
  PerformEvent,
  Programme,
  Proportion,
  ShotEvent,
} from "../generated/protocol";
import type { PoseStream } from "./pose-stream";

export const TICKS_PER_SECOND = 30;
export const STEPS_PER_METRE = 100;

export interface Actor {
  readonly id: string;
  readonly character: string;
  readonly owner: string | null;
  /** A new object whenever it changes. */
  look: Appearance;
  /** Where the actor is at the tick being drawn, in steps, and its heading in degrees. */
  x: number;
  y: number;
  heading: number;
  /** Steps a tick at the tick being drawn; 0 at rest. */
  speed: number;
  motion: MotionEvent;
  mood: MoodEvent | null;
  /** The latest movement that it was told to perform. */
  move: PerformEvent | null;
  /** How far each part of its body follows streamed poses. One that is left out does wholly. */
  blend?: Record<string, Proportion>;
}

/** What is on stage at one moment, as the events so far add up. */
export interface Tableau {
  readonly programme: Programme;
  /** The viewer's role, or null for a spectator. */
  readonly you: string | null;
  /** The tick being drawn, with its fraction. */
  readonly tick: number;
  /** Goes up whenever a scene begins or the stage is rebuilt. */
  readonly take: number;
  /** Whether time stands still, for videos too. */
  readonly paused?: boolean;
  readonly set: string | null;
  readonly backdrop: string | null;
  /** null is the same as `auto`. */
  readonly shot: ShotEvent | null;
  readonly fade: FadeEvent | null;
  readonly actors: ReadonlyMap<string, Actor>;
  /** The poses that are being streamed, by actor. */
  readonly poses?: ReadonlyMap<string, PoseStream>;
  /** The line that holds the floor. */
  readonly line: LineEvent | null;
  /** For each actor who is saying a recorded line: how far open their mouth is, from 0 to 1. */
  readonly mouths?: ReadonlyMap<string, number>;
}

export interface Hit {
  actor: string | null;
  /** The spot on the stage's plane, in steps. */
  at: [number, number] | null;
}

/** What a sound comes from: an actor, or a spot on the stage's plane. */
export type Source = Pick<Actor, "x" | "y"> & { id?: string };

/** Radians to the viewer's right, and distance as a multiple of that of the shot's subject. */
export type Bearing = [azimuth: number, range: number];

/** Draws tableaux. It keeps no story state, so it can be made or dropped at any moment. */
export interface View {
  readonly element: HTMLElement;
  /** Whether the last `draw` was put off, so that another is needed. */
  readonly behind?: boolean;
  /** Called once a frame. `seconds` is the real time since the last call. */
  draw(tableau: Tableau, seconds: number): void;
  /** What lies under a point, given in CSS pixels from the element's top left. */
  pick(x: number, y: number): Hit;
  /** The point just above an actor's head, in the same pixels; null if out of shot. */
  above(actor: string): [number, number] | null;
  /** Where a spot on the stage's plane is, in the same pixels. */
  spot?(x: number, y: number): [number, number] | null;
  /** Where a source is heard from, if that is not simply its place across the stage. */
  bearing?(source: Source): Bearing;
  dispose(): void;
}

/** Has the last word on what a stage shows, and may draw over it. */
export interface Filter {
  readonly element: HTMLElement;
  /** Called before each frame. It may show the stage more events. */
  advance(): void;
  place(actors: ReadonlyMap<string, Actor>): void;
  draw(view: View | null): void;
}

/** Turns the path of one of the movie's files into an address that the page can load. */
export type AssetUrl = (file: string) => string;
