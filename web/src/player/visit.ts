/** One tab's stay in a room: its connection, its ticket, and the auditorium once it is welcomed. */

import type { ServerMessage, Welcome } from "../generated/protocol";
import { el } from "../stage/dom";
import { Auditorium } from "./auditorium";
import { Connection, type FinalCode, type Listener } from "./connection";
import { bidFarewell } from "./farewells";
import { hostKey } from "./house/hosting";
import { Ticket } from "./ticket";

export class Visit implements Listener {
  private readonly ticket: Ticket;
  private readonly connection: Connection;
  private auditorium: Auditorium | null = null;
  private readonly host = hostKey();
  private edition: string | undefined;
  private trouble: string | null = null;
  private dismissNotice: (() => void) | undefined;

  constructor(
    private readonly root: HTMLElement,
    private readonly room: string,
  ) {
    this.ticket = new Ticket(room);
    this.connection = new Connection(`/r/${room}`, this);
  }

  hello() {
    return { token: this.ticket.token, host: this.host };
  }

  receive(message: ServerMessage): void {
    switch (message.type) {
      case "welcome":
        this.welcome(message);
        break;
      case "lobby":
        if (this.ticket.reclaim(message)) this.connection.open();
        else {
          this.ticket.seat(message.you);
          this.auditorium?.seat(message);
        }
        break;
      case "events":
        this.auditorium?.show(message);
        break;
      case "ears":
        this.auditorium?.speech.microphone.setEars(message);
        break;
      case "hearing":
        this.auditorium?.speech.microphone.hear(message);
        break;
      case "doubt":
        this.auditorium?.doubt.ask(message.phrase);
        break;
      case "seen":
        this.auditorium?.camera.seen(message.gesture);
        break;
      case "posed":
        this.auditorium?.stage.pose(message);
        break;
      case "floor":
        this.auditorium?.dancing.hear(message);
        break;
      case "earlier":
        this.auditorium?.interval.recall(message);
        break;
      case "kept":
        this.auditorium?.saves.kept(message);
        break;
      case "idle":
        this.auditorium?.kiosk?.warn(message);
        break;
      case "trouble":
        this.trouble = message.reason;
        this.tell(message.reason && `${message.reason} Play will go on when it is mended.`);
        this.auditorium?.stall(message.reason !== null);
        break;
      case "notice":
        this.auditorium?.stage.notices.post(message.text, 15);
        break;
      case "refused":
        this.auditorium?.stage.notices.post(message.reason, 6);
    }
  }

  dropped(): void {
    this.auditorium?.hangUp();
    this.auditorium?.stall(true);
    if (!this.trouble)
      this.tell(
        this.auditorium ? "Connection lost. Reconnecting…" : "Trying to reach the theatre…",
      );
  }

  closed(code: FinalCode): void {
    this.auditorium?.dispose();
    bidFarewell(code, this.trouble, () => this.ticket.keep(null));
  }

  /** What is wrong, until something else is. */
  private tell(words: string | null): void {
    this.dismissNotice?.();
    if (words && this.auditorium) this.dismissNotice = this.auditorium.stage.notices.post(words);
    else if (words) this.root.replaceChildren(el("p", { class: "waiting", role: "status" }, words));
  }

  private welcome(welcome: Welcome): void {
    this.ticket.keep(welcome.token);
    this.edition ??= welcome.edition;
    if (this.edition !== welcome.edition) location.reload();
    this.trouble = null;
    this.tell(null);
    this.auditorium?.hangUp();
    this.auditorium?.stall(false);
    if (!this.auditorium) {
      document.title = welcome.programme.title;
      document.documentElement.lang = welcome.programme.language;
      this.auditorium = new Auditorium(this.room, welcome, this.connection);
      this.root.replaceChildren(this.auditorium.stage.element);
    }
  }
}
