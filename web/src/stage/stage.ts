/**
 * Draws and sounds a movie's events. It fills the box that it is put in, and knows nothing of where
 * events come from or inputs go, so a room, an editor or an exported file can each drive one.
 */

import type { Input, Posed, Programme, StageEvent } from "../generated/protocol";
import { describe } from "./commentary";
import { onArrival, onLoss } from "./deep/arrivals";
import type { Display } from "./deep/display/display";
import { button, el, icon, spokenFor } from "./dom";
import { Frames } from "./frames";
import { Bubbles, NOT_UNDERSTOOD } from "./overlays/bubbles";
import { TitleCard } from "./overlays/cards";
import { Column } from "./overlays/column";
import { Curtain } from "./overlays/curtain";
import { Notices } from "./overlays/notices";
import { Signs } from "./overlays/signs";
import { Transcript } from "./overlays/transcript";
import { Projector } from "./projector";
import { Showing } from "./showing";
import { Mixer } from "./sound/mixer";
import { isSound } from "./sound/recordings";
import type { AssetUrl, Bearing, Filter, Source } from "./view";
import "./styles/stage.css";

export interface StageOptions {
  programme: Programme;
  assetUrl: AssetUrl;
  /** The tick to draw, with its fraction. It may stand still or go back. */
  clock: () => number;
  act: (input: Input) => void;
  /** With this, the closing card offers "Play again". */
  again?: () => void;
  filter?: Filter;
}

const MUTED = "M4 10v4h4l5 4V6l-5 4zM17 9.500l5 5M22 9.500l-5 5";

export class Stage {
  readonly element: HTMLElement;
  /** A strip along the bottom, for the host's controls. */
  readonly dock = el("div", "dock");
  readonly showing: Showing;
  readonly notices = new Notices();
  readonly transcript = new Transcript();
  /** null when the movie has no sound. */
  mixer: Mixer | null = null;
  private silent = false;
  private readonly projector: Projector;
  private readonly column: Column;
  private readonly bubbles: Bubbles;
  private readonly signs = new Signs();
  private readonly curtain = new Curtain();
  private readonly title = new TitleCard();
  private readonly soundOff = button(
    { class: "sound-off", lang: "en" },
    () => this.mixer?.unblock(),
    icon(MUTED),
    "Sound is off",
  );
  private readonly listening = new AbortController();
  private readonly frames = new Frames((seconds) => this.draw(seconds));
  private readonly resizing = new ResizeObserver(() => this.frames.wake());

  constructor(private readonly options: StageOptions) {
    const { programme, assetUrl, act, again, filter } = options;
    this.showing = new Showing(programme);
    this.projector = new Projector(programme, assetUrl);
    this.column = new Column(this.showing, assetUrl, act, again);
    this.bubbles = new Bubbles(this.showing);
    this.mixer = this.makeMixer();

    const layers = [this.projector, filter, this.signs, this.curtain, this.title, this.bubbles];
    const screen = el("div", "layers", ...layers.map((layer) => layer?.element));
    this.element = el(
      "div",
      { class: "stage", lang: programme.language },
      el("div", "frame", screen, this.column.element, this.dock),
      this.soundOff,
      this.notices.element,
      this.transcript.live,
    );
    screen.addEventListener("click", (event) => this.click(event));
    this.element.addEventListener("keydown", (event) => this.press(event));
    for (const gesture of ["click", "keydown", "touchend"]) {
      this.element.addEventListener(gesture, () => this.mixer?.unblock(), true);
    }
    onLoss((words) => this.notices.post(words, 15), this.listening.signal);
    this.update();
    this.resizing.observe(this.element);
    onArrival(() => this.frames.wake(), this.listening.signal);
    this.frames.wake();
  }

  /** Whose stage this is: a role, or null for a spectator's. */
  setViewer(role: string | null): void {
    this.showing.you = role;
    this.update();
  }

  /** With `reset`, the stage is cleared first, and these events rebuild it as it now is. */
  show(events: StageEvent[], reset = false): void {
    const { showing } = this;
    const { take, scene } = showing;
    const before = showing.ask;
    showing.tick = this.options.clock();
    if (reset) {
      showing.reset();
      this.bubbles.clear();
    }
    const played = new Set<string>();
    for (const event of events) {
      const words = describe(event, showing);
      if (words) this.transcript.record(words, event.kind, event.tick, reset);
      showing.apply(event);
      if (event.kind === "problem") {
        const { file, line, message, fatal } = event;
        const stopped = fatal ? "The movie had to stop. " : "";
        this.notices.post(`${stopped}${file}:${line}: ${message}`, fatal ? undefined : 15);
      } else if (event.kind === "sound" && !reset && !played.has(event.file + event.at)) {
        played.add(event.file + event.at);
        const { at, actor } = event;
        const source = at ? { x: at[0], y: at[1] } : showing.actors.get(actor ?? "");
        void this.mixer?.playEffect(event, source);
      } else if (event.kind === "heard" && !reset) {
        const asked = before && event.player === showing.you && showing.decides(before);
        const answered = event.understood || events.some(({ kind }) => kind === "chosen");
        const missed = Boolean(asked) && !answered;
        this.bubbles.hear(event, missed);
        if (missed) this.transcript.announce(NOT_UNDERSTOOD);
      }
    }
    const resumed = reset && scene !== null && scene === showing.scene;
    this.update();
    if (showing.take !== take && !resumed && !this.column.book) {
      this.curtain.dip(this.projector.view !== null);
    }
    this.frames.wake();
  }

  /** The next of the poses that are streamed for an actor. */
  pose(message: Posed): void {
    this.showing.pose(message, performance.now() / 1000);
  }

  /** Goes to another moment, or another draft of this one, and disturbs only what differs. */
  jump(events: StageEvent[]): void {
    const { showing } = this;
    const [look, pages] = [showing.look, showing.page.length];
    showing.rebuild(events, this.options.clock());
    this.bubbles.clear();
    const words = showing.line && describe(showing.line, showing);
    if (words) this.transcript.record(words, "line", showing.line?.tick ?? 0, true);
    const edited = look === showing.look && pages === showing.page.length;
    this.update(!edited);
    for (const animation of this.element.getAnimations({ subtree: true })) animation.finish();
    if (edited) this.drawWords(0);
    else this.frames.wake();
  }

  /** A paused stage is silent, and draws only when something changes. */
  pause(paused: boolean): void {
    if (paused === this.frames.paused) return;
    this.frames.paused = this.showing.paused = paused;
    this.mixer?.pause(paused || this.silent);
    this.sound();
    this.frames.wake();
  }

  /** For a stage that another screen draws, or sounds. Its words and choices stay. */
  dim(dark: boolean, silent: boolean): void {
    this.projector.off = dark;
    this.element.classList.toggle("dimmed", dark);
    if (silent !== this.silent) this.mixer?.pause(silent || this.frames.paused);
    this.silent = silent;
    this.sound();
  }

  /** Makes the 3D picture for a stereo or a curved screen. */
  setDisplay(display: Display): void {
    this.projector.display = display;
    this.frames.wake();
  }

  /** The movie has been edited. Sets that are the same objects as before are not built again. */
  revise(programme: Programme): void {
    if (programme === this.showing.programme) return;
    this.showing.programme = programme;
    this.element.lang = programme.language;
    this.mixer ??= this.makeMixer();
    this.frames.wake();
  }

  /** These files have changed, and `assetUrl` has new addresses for them. With none, it redraws. */
  reload(files: string[]): void {
    if (!files.every(isSound)) this.projector.reload(this.showing.programme);
    this.sound();
    this.frames.wake();
  }

  /** Puts the keyboard on the story, from where Tab reaches its links and choices. */
  focus(): void {
    this.column.element.focus({ preventScroll: true });
  }

  /** Space and Enter move on from a line, and digits choose. A host may pass on keys of its own. */
  press(event: KeyboardEvent): void {
    if (event.repeat || spokenFor(event)) return;
    const onward = event.key === "Enter" || (event.key === " " && !this.column.unread);
    const used = onward ? this.column.subtitles.advance() : this.column.choices.press(event.key);
    if (used) event.preventDefault();
  }

  dispose(): void {
    this.listening.abort();
    this.frames.stop();
    this.resizing.disconnect();
    this.projector.dispose();
    this.mixer?.dispose();
    this.element.remove();
  }

  private click({ clientX, clientY }: MouseEvent): void {
    const { view } = this.projector;
    const { controls, you } = this.showing;
    if (you === null) return;
    if (!controls.clicks.length) {
      this.column.subtitles.advance();
      return;
    }
    const box = view?.element.getBoundingClientRect();
    // A 3D television is sent the stage squeezed to half its width.
    const hit =
      box &&
      view?.pick(((clientX - box.left) * view.element.offsetWidth) / box.width, clientY - box.top);
    // A click near the horizon lands further off than an input may say.
    const near = hit?.at?.every((steps) => Math.abs(steps) <= 100_000);
    this.options.act({ kind: "click", actor: hit?.actor, at: near ? hit?.at : null });
  }

  private locate(source: Source): Bearing {
    const across = (2 * source.x) / this.showing.programme.stage[0];
    return this.projector.view?.bearing?.(source) ?? [Math.atan(across), 1];
  }

  private makeMixer(): Mixer | null {
    const { assets, voices_after: lines = {} } = this.showing.programme;
    const sounds = assets.filter(isSound);
    if (!sounds.length) return null;
    const score = sounds.filter((file) => !Object.hasOwn(lines, file));
    const locate = (source: Source) => this.locate(source);
    const mixer = new Mixer(this.options.assetUrl, score, () => this.sound(), locate);
    if (this.frames.paused) mixer.pause(true);
    return mixer;
  }

  private update(scroll = true): void {
    const { showing, column, element } = this;
    const focused = element.contains(document.activeElement) ? document.activeElement : null;
    const added = column.update();
    this.bubbles.update();
    element.classList.toggle("book", column.book);
    element.classList.toggle("ended", showing.end !== null);
    element.classList.toggle("clickable", showing.controls.clicks.length > 0);
    element.dataset.scene = showing.scene ?? "";
    if (added && scroll) column.reveal(added);
    const gone = focused && (!focused.isConnected || focused.matches("[hidden] *, a:not([href])"));
    if (gone) this.focus();
    this.sound();
  }

  private sound(): void {
    this.mixer?.follow(this.showing);
    this.soundOff.hidden = !this.mixer?.blocked || this.showing.scene === null;
  }

  /** Says whether the picture is up to date. */
  private draw(seconds: number): boolean {
    const { showing, projector } = this;
    const { clock, filter } = this.options;
    filter?.advance();
    showing.seek(clock(), seconds);
    filter?.place(showing.actors);
    showing.mouths = this.mixer?.mouths(showing.tick);
    this.curtain.draw(showing, seconds);
    if (!this.curtain.falling) projector.draw(showing, seconds);
    if (this.element.dataset.view !== projector.kind) this.element.dataset.view = projector.kind;
    filter?.draw(projector.view);
    this.mixer?.place();
    this.drawWords(seconds);
    return !projector.behind;
  }

  private drawWords(seconds: number): void {
    const { showing, projector } = this;
    this.bubbles.draw(projector.view, seconds);
    this.signs.draw(showing);
    this.title.draw(showing);
    this.column.choices.draw(showing.tick);
  }
}
