/** All that a visitor sees of a room: the stage, with the foyer, menu and controls around it. */

import type {
  ClientMessage,
  Events,
  Input,
  Lobby,
  StageEvent,
  Welcome,
} from "../generated/protocol";
import { nameOf } from "../stage/cast";
import { button, el, fill } from "../stage/dom";
import { Stage } from "../stage/stage";
import { assetUrl } from "./assets";
import { Camera } from "./camera/camera";
import { comingsAndGoings, mayStart, whoIsHere } from "./company";
import type { Connection } from "./connection";
import { ControlBar } from "./controls/control-bar";
import { Doubt } from "./controls/doubt";
import { Dancing } from "./dance/dancing";
import { keepFocus } from "./focus";
import { Foyer } from "./foyer";
import { Hosting } from "./house/hosting";
import { Interval } from "./house/interval";
import { isBigScreen, Kiosk } from "./house/kiosk";
import { Saves } from "./house/saves";
import { invitation } from "./invitation";
import { Menu } from "./menu";
import { Speech } from "./microphone/speech";
import { contourSettings } from "./perception/settings";
import { Viewing } from "./perception/viewing";
import { RoomClock } from "./room-clock";
import { loadSettings } from "./settings";

export class Auditorium {
  readonly stage: Stage;
  readonly speech: Speech;
  readonly camera: Camera;
  readonly doubt: Doubt;
  readonly dancing: Dancing;
  readonly interval: Interval;
  readonly saves: Saves;
  readonly kiosk: Kiosk | null;
  private readonly hosting: Hosting;
  private stalled = false;
  private readonly settings = loadSettings();
  private readonly clock = new RoomClock();
  private readonly viewing: Viewing;
  private readonly foyer: Foyer;
  private readonly menu: Menu;
  private readonly controls: ControlBar;
  private readonly heading: HTMLElement;
  private readonly gallery = el("div", { class: "gallery", lang: "en" });
  private readonly listening = new AbortController();
  private lobby: Lobby | null = null;

  constructor(
    room: string,
    { programme, link, speed, kiosk = false }: Welcome,
    private readonly wire: Connection,
  ) {
    this.clock.speed = speed;
    const { signal } = this.listening;
    const send = (message: ClientMessage) => this.send(message);
    const act = (input: Input) => this.act(input);
    const again = () => send({ type: "start" });
    const host = {
      stage: () => this.stage,
      send: (input: Input) => this.playing && send({ type: "act", input }),
      present: this.present.bind(this),
    };
    const filter = new Viewing(this.clock, host, signal);
    this.viewing = filter;
    this.stage = new Stage({ programme, assetUrl, clock: () => filter.now(), act, again, filter });
    const speech = new Speech(room, this.stage.showing, this.settings, wire, signal);
    this.speech = speech;
    const sendBody = wire.sendBody.bind(wire);
    const camera = new Camera(programme, this.settings, this.stage.notices, sendBody, signal);
    this.camera = camera;
    this.doubt = new Doubt(this.stage, (yes) => send({ type: "confirm", yes }));
    this.dancing = new Dancing(this.stage, this.settings, send, signal);
    const checks = [speech.offer, camera.offer];
    this.interval = new Interval(room, programme, kiosk, send);
    this.saves = new Saves(programme.title, send);
    this.hosting = new Hosting(programme, send);
    this.kiosk = kiosk || isBigScreen() ? new Kiosk(this.stage, room, send) : null;
    const code = invitation(room, link, isBigScreen() ? "Scan to play" : undefined);
    this.foyer = new Foyer(programme, assetUrl, code, checks, this.saves.offers, send);
    this.controls = new ControlBar(this.stage, act, signal);
    this.controls.addSpeech(this.doubt.element, speech.buttons, speech.readout.element);
    this.menu = new Menu(this.stage, this.settings, {
      devices: [
        speech.setting,
        camera.setting,
        ...(programme.timed ? contourSettings(filter) : []),
        this.hosting.element,
      ],
      invitation: invitation(room, link),
      paceChanged: () => this.sendPace(),
      leaveRole: () => send({ type: "take", role: null }),
    });
    this.heading = el("h1", "unseen", programme.title);
    this.foyer.element.hidden = true;
    this.stage.dock.append(
      this.dancing.controls,
      this.controls.element,
      this.gallery,
      this.interval.afterwards,
    );
    this.stage.element.prepend(this.heading, this.foyer.element);
    this.menu.element.prepend(this.interval.toggle, camera.toggle);
    this.menu.element.append(
      speech.check.element,
      camera.check.element,
      this.interval.earlier,
      this.saves.receipt,
    );
    this.stage.element.append(
      this.dancing.display.element,
      this.interval.element,
      this.menu.element,
      camera.corner,
    );
    keepFocus(this.stage, this.foyer.element, signal);
  }

  seat(lobby: Lobby): void {
    const { stage, lobby: before } = this;
    const { programme } = stage.showing;
    const { phase, you, chairs } = lobby;
    const waiting = phase === "waiting";
    this.lobby = lobby;
    this.keepTime();
    this.saves.update(mayStart(lobby));
    this.hosting.update(lobby);
    stage.setViewer(you);
    stage.element.classList.toggle("waiting-to-start", waiting);
    this.heading.hidden = waiting;
    this.foyer.update(lobby);
    this.menu.update(you !== null && !waiting, whoIsHere(lobby, programme));
    this.controls.update();
    this.speech.seat(lobby);
    this.camera.seat(lobby);
    this.offerRoles(lobby);

    if (waiting) {
      if (before?.phase !== phase) {
        stage.transcript.clear(); // at a kiosk, the next player is a stranger
        this.viewing.receive(0, [{ kind: "scenery", set: programme.opening, tick: 0 }], true);
      }
      const only = chairs.length === 1 ? chairs[0] : undefined;
      // A host, or someone who has walked away from a kiosk, must not keep a player out.
      const onlooker = this.kiosk || lobby.people;
      if (only?.state === "free" && !onlooker) this.send({ type: "take", role: only.role });
      if (only && mayStart(lobby) && before?.you !== you) this.foyer.focusStart();
    } else if (
      !lobby.paused &&
      (before?.phase === "waiting" || before?.you !== you || before.paused)
    ) {
      stage.focus();
    }

    if (Boolean(lobby.muted) !== Boolean(before?.muted)) {
      stage.notices.post(lobby.muted ? "The host has muted you." : "You can be heard again.", 8);
    }
    if (before && !waiting) {
      for (const news of comingsAndGoings(before, lobby, programme)) stage.notices.post(news, 5);
    }
  }

  /** The room cannot be reached, or cannot go on for now. */
  stall(stalled: boolean): void {
    this.stalled = stalled;
    this.stage.element.querySelector(".options")?.toggleAttribute("inert", stalled);
    this.keepTime();
  }

  show({ tick, events, reset = false }: Events): void {
    this.clock.hear(tick, reset);
    this.viewing.receive(tick, events, reset);
  }

  private present(events: StageEvent[], reset: boolean): void {
    // A reset comes whenever this visitor starts, joins or rejoins a showing.
    if (reset) {
      this.sendPace();
      this.controls.resend();
    }
    this.stage.show(this.doubt.excusing(events), reset);
    this.kiosk?.follow(events);
    this.controls.update();
    this.dancing.update();
    this.speech.follow();
  }

  /** The room forgets a microphone and a doubt along with their socket. */
  hangUp(): void {
    this.speech.microphone.setEars(null);
    this.doubt.ask(null);
  }

  dispose(): void {
    this.listening.abort();
    this.stage.dispose();
  }

  private send(message: ClientMessage): void {
    const role = this.lobby?.you === null && this.lobby.chairs[0]?.role;
    if (message.type === "start" && role) this.wire.send({ type: "take", role });
    this.wire.send(message);
  }

  private keepTime(): void {
    const { lobby, stalled } = this;
    if (!lobby) return;
    const playing = lobby.phase === "playing";
    const stopped = playing && (stalled || Boolean(lobby.paused));
    this.clock.hold(stopped || (playing && !lobby.chairs.some(({ state }) => state === "taken")));
    this.stage.pause(stopped);
    this.interval.update(lobby, stalled);
  }

  private get playing(): boolean {
    return this.lobby?.phase === "playing" && this.lobby.you !== null;
  }

  private act(input: Input): void {
    if (!this.playing) return;
    if (input.kind === "words") this.speech.readout.clear();
    this.viewing.act(input);
  }

  private sendPace(): void {
    this.act({ kind: "pace", manual: this.settings.manual });
  }

  private offerRoles({ phase, you, chairs }: Lobby): void {
    this.gallery.hidden = phase === "waiting" || you !== null;
    const offers = chairs
      .filter(({ state }) => state === "free")
      .map(({ role }) => {
        const name = nameOf(this.stage.showing.programme, role);
        const label = chairs.length > 1 ? `Play ${name}` : "Play";
        return button("plain", () => this.wire.send({ type: "take", role }), label);
      });
    fill(this.gallery, el("span", "caption", "Watching"), ...offers);
  }
}
