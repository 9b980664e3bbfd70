/** Folds events into what is on stage. It touches no page, so it can be rebuilt at any tick. */

import type * as wire from "../generated/protocol";
import { PoseStream } from "./pose-stream";
import { correction, eased, type Point, placeAt, speedAt } from "./trajectory";
import type { Actor, Tableau } from "./view";

const NO_CONTROLS: wire.Controls = {
  keys: [],
  gestures: [],
  clicks: [],
  words: false,
  tone: false,
};

const AUTO: wire.ShotEvent = { kind: "shot", size: "auto", on: [], ticks: 0, tick: 0 };

const alike = (a: object, b: object) => JSON.stringify(a) === JSON.stringify(b);

export class Showing implements Tableau {
  you: string | null = null;
  /** Several players are at this one screen, and take turns to be `you`. */
  shared = false;
  tick = 0;
  take = 0;
  paused = false;
  scene: string | null = null;
  controls = NO_CONTROLS;
  set: string | null = null;
  backdrop: string | null = null;
  music: wire.MusicEvent | null = null;
  shot: wire.ShotEvent | null = null;
  fade: wire.FadeEvent | null = null;
  title: wire.TitleEvent | null = null;
  line: wire.LineEvent | null = null;
  /** The line that last gave up the floor, until a question is answered. */
  private hushed: { line: wire.LineEvent; tick: number } | null = null;
  mouths: ReadonlyMap<string, number> | undefined;
  page: readonly wire.ProseEvent[] = [];
  end: wire.EndEvent | null = null;
  readonly actors = new Map<string, Actor>();
  readonly poses = new Map<string, PoseStream>();
  readonly asides = new Map<number, wire.LineEvent>();
  private readonly dances = new Map<number, wire.DanceEvent>();
  private readonly asks = new Map<number, wire.AskEvent>();
  private readonly offsets = new Map<string, Point>();

  constructor(public programme: wire.Programme) {}

  /** The question to show: the newest that the viewer may answer, or else the newest. */
  get ask(): wire.AskEvent | null {
    const open = [...this.asks.values()];
    return open.findLast((ask) => this.decides(ask)) ?? open.at(-1) ?? null;
  }

  /** The dance to show: the viewer's own, or else the oldest that they can see. */
  get dance(): wire.DanceEvent | null {
    const all = [...this.dances.values()];
    return all.find(({ player }) => player && player === this.you) ?? all[0] ?? null;
  }

  /** The spoken line that led straight to the question, and so stays in view with it. */
  get lead(): wire.LineEvent | null {
    const { ask, hushed } = this;
    const straight = ask && hushed && !this.line && ask.since - hushed.tick <= 1;
    return straight && hushed.line.manner !== "narration" ? hushed.line : null;
  }

  /** Whether the picture calls for the 3D view. */
  get deep(): boolean {
    if (this.set !== null) return true;
    for (const actor of this.actors.values()) if (actor.look.figure) return true;
    // The 3D view fetches the avatars, so the bare stage stands ready before the first scene.
    const cast = this.scene === null ? Object.values(this.programme.characters) : [];
    return cast.some(({ figure }) => figure?.model);
  }

  /** Whether there is nothing to draw. An actor with no look does not count. */
  get bare(): boolean {
    if (this.set !== null || this.backdrop !== null) return false;
    for (const { look } of this.actors.values()) {
      if (look.picture || look.figure || look.text != null) return false;
    }
    return true;
  }

  /** All that the picture is drawn from, to tell whether it has changed. */
  get look(): string {
    const { take, set, backdrop, shot, fade, line } = this;
    const cast = [...this.actors.values()].map(({ id, look, x, y, heading, mood }) => [
      [id, look, x, y, heading],
      mood?.feeling,
    ]);
    const speech = [line?.line, line?.actor, line?.feeling];
    return JSON.stringify([Math.floor(this.tick), take, set, backdrop, shot, fade, speech, cast]);
  }

  decides(ask: wire.AskEvent): boolean {
    return this.you !== null && ask.deciders.includes(this.you);
  }

  reset(): void {
    this.strike();
    this.scene = this.set = this.backdrop = this.music = null;
    this.controls = NO_CONTROLS;
  }

  /**
   * Starts again from events that describe a whole stage. While the scene and its cast are the
   * same it is still the same take, so views keep what they have built.
   */
  rebuild(events: wire.StageEvent[], tick: number): void {
    const { take, scene, shot, line } = this;
    const cast = new Map(this.actors);
    this.reset();
    for (const event of events) this.apply(event);
    this.seek(tick, 0);
    const known = [...this.actors.keys()].every((id) => cast.has(id));
    if (scene !== this.scene || cast.size !== this.actors.size || !known) return;
    this.take = take;
    for (const actor of this.actors.values()) {
      const look = cast.get(actor.id)?.look;
      if (look && alike(look, actor.look)) actor.look = look;
    }
    const held = alike({ ...(shot ?? AUTO), tick }, { ...(this.shot ?? AUTO), tick });
    // A shot that is a new object makes the camera frame the moment afresh.
    this.shot = held && line?.line === this.line?.line ? shot : (this.shot ?? { ...AUTO });
  }

  /** Moves everyone to where they are at a tick. `seconds` is the real time since the last move. */
  seek(tick: number, seconds: number): void {
    this.tick = tick;
    for (const [id, offset] of this.offsets) this.offset(id, eased(offset, seconds));
    for (const actor of this.actors.values()) {
      const [x, y] = placeAt(actor.motion, tick);
      const offset = this.offsets.get(actor.id);
      actor.x = x + (offset?.[0] ?? 0);
      actor.y = y + (offset?.[1] ?? 0);
      actor.heading = actor.motion.heading;
      actor.speed = speedAt(actor.motion, tick);
    }
  }

  /** `now` is when it came, in the page's seconds. */
  pose(message: wire.Posed, now: number): void {
    for (const [actor, stream] of this.poses) if (stream.lost(now)) this.poses.delete(actor);
    const stream = this.poses.get(message.actor) ?? new PoseStream();
    this.poses.set(message.actor, stream);
    stream.add(message, now);
  }

  apply(event: wire.StageEvent): void {
    switch (event.kind) {
      case "scene":
        if (!event.called) this.strike();
        this.scene = event.scene;
        this.controls = event.controls;
        break;
      case "scenery":
        this.set = event.set;
        this.backdrop = this.shot = null;
        break;
      case "backdrop":
        this.backdrop = event.file;
        break;
      case "music":
        this.music = event;
        break;
      case "shot":
        this.shot = event;
        break;
      case "fade":
        this.fade = event;
        break;
      case "title":
        this.title = event;
        break;
      case "line":
        if (event.manner === "aside") this.asides.set(event.line, event);
        else this.line = event;
        break;
      case "hush":
        this.asides.delete(event.line);
        if (this.line?.line !== event.line) break;
        this.hushed = { line: this.line, tick: event.tick };
        this.line = null;
        break;
      case "prose":
        this.page = event.whole ? [event] : [...this.page, event];
        break;
      case "clear":
        this.page = [];
        break;
      case "ask":
        this.asks.set(event.ask, event);
        break;
      case "chosen":
        this.asks.delete(event.ask);
        this.hushed = null;
        break;
      case "dance":
        this.dances.set(event.dance, event);
        break;
      case "danced":
        this.dances.delete(event.dance);
        break;
      case "end":
        this.silence();
        this.end = event;
        this.controls = NO_CONTROLS;
        for (const actor of this.actors.values()) {
          const until = Math.min(actor.motion.until ?? Infinity, event.tick);
          actor.motion = { ...actor.motion, until };
        }
        break;
      case "enter":
        this.enter(event);
        break;
      case "exit":
        this.actors.delete(event.actor);
        break;
      case "blend": {
        const actor = this.actors.get(event.actor);
        if (actor) actor.blend = event.parts;
        break;
      }
      case "look":
      case "motion":
      case "mood":
      case "perform":
        this.direct(event);
    }
  }

  private enter({ actor: id, character, owner, look, x, y, heading, tick }: wire.EnterEvent): void {
    const motion: wire.MotionEvent = { kind: "motion", actor: id, x, y, heading, tick };
    const still = { x, y, heading, speed: 0, motion, mood: null, move: null };
    this.actors.set(id, { id, character, owner: owner ?? null, look, ...still });
    this.offsets.delete(id);
  }

  private direct(event: wire.LookEvent | wire.MotionEvent | wire.MoodEvent | wire.PerformEvent) {
    const actor = this.actors.get(event.actor);
    if (!actor) return;
    if (event.kind === "look") actor.look = event.look;
    else if (event.kind === "mood") actor.mood = event;
    else if (event.kind === "perform") actor.move = event;
    else {
      this.offset(actor.id, correction(actor.motion, event, this.tick, this.offsets.get(actor.id)));
      actor.motion = event;
    }
  }

  private offset(actor: string, offset: Point | null): void {
    if (offset) this.offsets.set(actor, offset);
    else this.offsets.delete(actor);
  }

  private silence(): void {
    this.line = this.title = this.hushed = null;
    this.asides.clear();
    this.asks.clear();
    this.dances.clear();
  }

  private strike(): void {
    this.silence();
    this.take += 1;
    this.shot = this.fade = this.end = null;
    this.page = [];
    this.actors.clear();
    this.offsets.clear();
  }
}
