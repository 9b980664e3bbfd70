/** Watches a showing again from its journal, as a film. */

import type { Film, ServerMessage, Welcome } from "../../generated/protocol";
import { el, fill, icon, spokenFor } from "../../stage/dom";
import { Stage } from "../../stage/stage";
import { TICKS_PER_SECOND } from "../../stage/view";
import { assetUrl } from "../assets";
import { Connection, type FinalCode, type Listener } from "../connection";
import { bidFarewell } from "../farewells";
import { Menu } from "../menu";
import { Viewing } from "../perception/viewing";
import { RoomClock } from "../room-clock";
import { loadSettings } from "../settings";
import { tool } from "../sheet";
import { Ticket } from "../ticket";

const [PLAY, PAUSE] = ["M8 5l11 7-11 7z", "M9 5v14M15 5v14"];
/** Dragging the slider asks for no more than the server allows. */
const SEEK_EVERY_MS = 200;

function minutes(ticks: number): string {
  const seconds = Math.floor(ticks / TICKS_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export class Replay implements Listener {
  private readonly wire: Connection;
  private readonly clock = new RoomClock();
  private readonly toggle = tool("Pause", PAUSE, () => this.playOrPause());
  private readonly slider = el("input", { type: "range", step: "1", "aria-label": "Time" });
  private readonly time = el("span", "time");
  private readonly scenes = el("select", { class: "plain", "aria-label": "Scene" });
  private screen: { stage: Stage; viewing: Viewing } | undefined;
  private film: Film | undefined;
  private wanted: number | null = null;
  private trouble: string | null = null;

  constructor(
    private readonly root: HTMLElement,
    private readonly room: string,
    showing: string,
  ) {
    this.wire = new Connection(`/r/${room}/replay/${showing}`, this);
    this.slider.addEventListener("input", () => this.seek(this.slider.valueAsNumber));
    this.scenes.addEventListener("change", () => this.seek(Number(this.scenes.value)));
    addEventListener("keydown", (event) => {
      if (event.key === " " && !spokenFor(event)) this.playOrPause();
    });
    setInterval(() => this.keepTime(), SEEK_EVERY_MS);
  }

  hello() {
    return { token: new Ticket(this.room).anyToken() };
  }

  receive(message: ServerMessage): void {
    if (message.type === "welcome") this.welcome(message);
    else if (message.type === "film") this.load(message);
    else if (message.type === "lobby") this.pause(Boolean(message.paused));
    else if (message.type === "trouble") this.trouble = message.reason;
    else if (message.type === "events") {
      const { tick, events, reset = false } = message;
      this.clock.hear(tick, reset);
      this.screen?.viewing.receive(tick, events, reset);
    }
  }

  dropped(): void {
    this.wanted ??= this.film ? this.slider.valueAsNumber : null;
    this.film = undefined;
    this.screen?.stage.notices.post("Connection lost. Reconnecting…", 4);
  }

  closed(code: FinalCode): void {
    this.screen?.stage.dispose();
    bidFarewell(code, this.trouble);
  }

  private welcome({ programme, speed }: Welcome): void {
    document.title = `${programme.title} · Replay`;
    this.clock.speed = speed;
    if (this.screen) {
      this.screen.stage.revise(programme);
      return;
    }
    const present = (events: Parameters<Stage["show"]>[0], reset: boolean) =>
      stage.show(events, reset);
    const host = { stage: () => stage, send: () => {}, present };
    const viewing = new Viewing(this.clock, host, new AbortController().signal);
    const clock = () => viewing.now();
    const stage: Stage = new Stage({ programme, assetUrl, clock, act: () => {}, filter: viewing });
    const bar = { class: "controls transport", lang: "en" };
    stage.dock.append(el("div", bar, this.toggle, this.slider, this.time, this.scenes));
    stage.element.prepend(el("h1", "unseen", document.title));
    stage.element.append(new Menu(stage, loadSettings(), { devices: [], watching: true }).element);
    this.root.replaceChildren(stage.element);
    this.screen = { stage, viewing };
  }

  private load(film: Film): void {
    this.film = film;
    Object.assign(this.slider, { min: film.first, max: film.last });
    fill(
      this.scenes,
      ...film.scenes.map(([tick, name]) => el("option", { value: `${tick}` }, name)),
    );
  }

  private pause(paused: boolean): void {
    this.clock.hold(paused);
    this.screen?.stage.pause(paused);
    fill(this.toggle, icon(paused ? PLAY : PAUSE));
    this.toggle.title = this.toggle.ariaLabel = paused ? "Play" : "Pause";
  }

  private playOrPause(): void {
    const { clock, film, wire } = this;
    if (film && clock.held && clock.now() >= film.last - 1) wire.send({ type: "seek", tick: 0 });
    wire.send({ type: "pause", paused: !clock.held });
  }

  private seek(tick: number): void {
    this.wanted = Math.max(0, tick);
  }

  private keepTime(): void {
    const { film, wanted } = this;
    if (!film) return;
    if (wanted !== null) this.wire.send({ type: "seek", tick: wanted });
    const now = Math.min(film.last, wanted ?? this.clock.now());
    this.wanted = null;
    this.slider.valueAsNumber = now;
    this.slider.ariaValueText = this.time.textContent = `${minutes(now)} / ${minutes(film.last)}`;
    const scene = film.scenes.findLastIndex(([tick]) => tick <= now + 1);
    if (document.activeElement !== this.scenes) this.scenes.selectedIndex = Math.max(0, scene);
  }
}
