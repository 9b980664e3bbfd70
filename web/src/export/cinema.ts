/** All that an exported movie shows: the stage, with its title card, menu and controls. */

import type { Input, StageEvent } from "../generated/protocol";
import { ControlBar } from "../player/controls/control-bar";
import { keepFocus } from "../player/focus";
import { Menu } from "../player/menu";
import { loadSettings } from "../player/settings";
import { Engine } from "../rules/engine/engine";
import { type Program, rows } from "../rules/engine/program";
import { button, el } from "../stage/dom";
import { Stage } from "../stage/stage";
import { Dancing } from "./dancing";
import { corners, SharedKeyboard } from "./keyboard";
import { behindTheTitle, Lobby } from "./lobby";
import { addresses, type Pack } from "./pack";
import { Saves } from "./saves";
import { Screening } from "./screening";
import { Speakers } from "./speakers";
import { Typing } from "./typing";

/** Seconds. The story does not rush on to make up for a longer stall. */
const LONGEST_FRAME = 1;
const SAVE_EVERY_MS = 3000;
/** A touch screen has room for this many players' buttons. */
const MOST_PADS = 2;

export interface Options {
  speed: number;
  seed: () => number;
}

export class Cinema {
  readonly stage: Stage;
  private readonly settings = loadSettings();
  private readonly saves: Saves;
  private readonly lobby: Lobby;
  private readonly controls: ControlBar;
  private readonly keyboard: SharedKeyboard;
  private readonly speakers: Speakers;
  private readonly typing: Typing;
  private readonly dancing: Dancing;
  private readonly heading: HTMLElement;
  private screening: Screening | null = null;

  constructor(
    pack: Pack,
    private readonly movie: Program,
    private readonly options: Options,
  ) {
    this.frame(performance.now());
    const [{ programme }, assetUrl, { signal }] = [pack, addresses(pack), new AbortController()];
    const act = (input: Input) => this.act(input);
    const clock = () => this.screening?.time ?? 0;
    const again = () => this.start(this.screening?.players);
    const stage = new Stage({ programme, assetUrl, clock, act, again });
    const keys = [...new Set(rows(movie.scenes).flatMap(([, { controls }]) => controls.keys))];
    const touchOnly = matchMedia("(any-pointer: coarse) and (not (any-pointer: fine))").matches;
    const keyed = Math.min(1 + corners(keys).length, touchOnly ? MOST_PADS : Infinity);
    const most = keys.length ? keyed : movie.roles.length;
    this.stage = stage;
    this.saves = new Saves(pack, movie);
    this.lobby = new Lobby(programme, assetUrl, most, (players) => this.start(players));
    this.controls = new ControlBar(stage, act, signal);
    this.keyboard = new SharedKeyboard(programme, keys, (key, role) =>
      this.screening?.act(key, [role]),
    );
    this.speakers = new Speakers(stage.showing);
    this.typing = new Typing(stage, pack.language, (words) =>
      this.screening?.act(words, this.speakers.doers),
    );
    this.dancing = new Dancing(stage, pack, (how) =>
      this.screening?.act(how, [this.screening.you]),
    );
    this.heading = el("h1", "unseen", programme.title);
    const leave = button("plain", () => this.leave(), "Back to the title");
    const menu = new Menu(stage, this.settings, { devices: [leave] });

    this.controls.element.prepend(this.typing.doubt.element, this.speakers.element);
    this.controls.addKeys(this.keyboard.element);
    stage.dock.append(this.dancing.element, this.controls.element);
    stage.element.prepend(this.heading, this.lobby.element);
    stage.element.append(menu.element);
    keepFocus(stage, this.lobby.element, signal);
    setInterval(() => this.save(), SAVE_EVERY_MS);
    addEventListener("pagehide", () => this.save());
    document.addEventListener("visibilitychange", () => {
      stage.pause(document.hidden);
      this.save();
    });
  }

  /** Shows the title card. */
  leave(): void {
    const { stage } = this;
    this.save();
    this.screening = null;
    stage.element.querySelector<HTMLDialogElement>("dialog[open]")?.close();
    stage.setViewer(null);
    const saved = this.saves.resume(this.options.seed());
    stage.show(behindTheTitle(stage.showing.programme, saved?.engine), true);
    this.seat([]);
    const goOn = () => {
      if (saved) this.screen(saved.engine);
      if (saved?.changed)
        stage.notices.post("The movie has changed, so this scene begins again.", 8);
    };
    this.lobby.open(saved && { players: saved.engine.players, scene: saved.scene, goOn });
  }

  private start(players?: string[]): void {
    this.screen(Engine.begin(this.movie, this.options.seed(), players));
  }

  private screen(engine: Engine): void {
    this.screening = new Screening(engine, this.stage, (events) => this.show(events));
    this.lobby.element.hidden = true;
    this.stage.showing.shared = engine.players.length > 1;
    this.screening.rebuild();
    this.seat(engine.players);
    this.stage.focus();
  }

  private seat(players: string[]): void {
    this.stage.element.classList.toggle("waiting-to-start", !players.length);
    this.heading.hidden = !players.length;
    this.controls.nameKeys(players.length > 1 ? players.at(-1) : undefined);
    this.keyboard.seat(players.slice(0, -1));
    this.speakers.seat(players, (role) => this.screening?.give(role));
    this.show([]);
  }

  private show(events: StageEvent[]): void {
    const { stage, typing } = this;
    const onward = events.some(({ kind }) => ["scene", "chosen", "end"].includes(kind));
    if (onward) typing.settle(false);
    if (events.length) stage.show(typing.doubt.excusing(events));
    this.controls.update();
    this.keyboard.offer(stage.showing.controls.keys);
    this.speakers.update();
    if (onward) queueMicrotask(() => this.save());
  }

  private act(input: Input): void {
    const { screening } = this;
    if (!screening) return;
    if (input.kind === "words")
      this.typing.hear(input.text, screening.engine.phrasings(screening.you));
    else
      screening.act(
        input,
        input.kind === "key" ? screening.players.slice(-1) : this.speakers.doers,
      );
  }

  private save(): void {
    if (this.screening) this.saves.keep(this.screening.engine);
  }

  /** It is asked for before the stage's own, so that each picture shows the newest tick. */
  private frame(last: number): void {
    requestAnimationFrame((now) => {
      this.frame(now);
      const { screening, stage, settings, options } = this;
      const seconds = Math.min(LONGEST_FRAME, Math.max(0, now - last) / 1000);
      if (!document.querySelector("dialog[open]"))
        screening?.advance(seconds * options.speed, settings.manual);
      stage.element.classList.toggle("slowed", (screening?.speed ?? 1) < 1);
      this.dancing.update();
    });
  }
}
