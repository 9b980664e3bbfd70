/** The card of a paused showing: go on, save, go back, or watch it so far. Also others' wishes. */

import type { ClientMessage, Earlier, Lobby, Programme } from "../../generated/protocol";
import { namesOf } from "../../stage/cast";
import { button, el, fill } from "../../stage/dom";
import { sheet, tool } from "../sheet";

const BARS = "M9 5v14M15 5v14";
const TITLE = -1;

export class Interval {
  readonly toggle: HTMLElement;
  readonly element = el("section", { class: "interval", lang: "en", "aria-label": "Paused" });
  /** For under the closing card. */
  readonly afterwards = el("div", { class: "row afterwards", lang: "en" });
  private readonly choices = el("div", "earlier");
  readonly earlier = sheet("Go back to a choice", this.choices);
  private shown = "";

  constructor(
    private readonly room: string,
    private readonly programme: Programme,
    private readonly kiosk: boolean,
    private readonly send: (message: ClientMessage) => void,
  ) {
    this.toggle = tool("Pause", BARS, () => send({ type: "pause", paused: true }));
    this.toggle.hidden = this.element.hidden = true;
  }

  /** While the server is in `trouble`, nothing here would be granted. */
  update({ phase, paused, you, wish, showings = [] }: Lobby, trouble: boolean): void {
    const key = JSON.stringify([phase, paused, you, wish, showings, trouble]);
    if (key === this.shown) return;
    this.shown = key;
    const ask = (kind: string, label: string, message: ClientMessage) =>
      button(kind, () => this.send(message), label);
    const back = () => you !== null && ask("plain", "Go back to a choice", { type: "recall" });
    const href = `/r/${this.room}/replay/${showings.at(-1)}`;
    const replay = (label: string) =>
      showings.length > 0 &&
      el("a", { class: "plain", href, target: "_blank", rel: "opener" }, label);
    this.toggle.hidden = phase !== "playing" || you === null || Boolean(paused);
    this.element.hidden = trouble || !((paused && phase === "playing") || (wish && you !== null));
    fill(this.afterwards, ...(phase === "ended" ? [replay("Watch the replay"), back()] : []));
    this.afterwards.hidden = phase !== "ended";

    if (wish && you !== null) {
      const mine = wish.by.includes(you);
      const choice = wish.label ? `to before “${wish.label}”` : "to an earlier choice";
      const who = mine ? "You" : namesOf(this.programme, wish.by, "and");
      fill(
        this.element,
        el(
          "p",
          "under",
          `${who} would like to go back ${wish.to === TITLE ? "to the title" : choice}.`,
        ),
        mine && el("p", "aside", "Waiting for the others to agree."),
        el(
          "div",
          "row",
          !mine && ask("primary", "Go back", { type: "go back", to: wish.to }),
          ask("plain", mine ? "Never mind" : "Stay here", { type: "go back", to: null }),
        ),
      );
    } else {
      fill(
        this.element,
        el("h2", "display", "Paused"),
        you !== null && ask("primary", "Go on", { type: "pause", paused: false }),
        el(
          "div",
          "row",
          you !== null && !this.kiosk && ask("plain", "Save", { type: "keep" }),
          back(),
          you !== null && ask("plain", "Back to the title", { type: "go back", to: TITLE }),
          replay("Watch it so far"),
        ),
      );
    }
    if (!this.element.hidden) this.element.querySelector("button")?.focus();
  }

  recall({ choices }: Earlier): void {
    const way = ([to, label]: [number, string]) => {
      const go = () => {
        this.earlier.close();
        this.send({ type: "go back", to });
      };
      return button({ class: "plain", dir: "auto" }, go, label);
    };
    fill(
      this.choices,
      el("p", "aside", choices.length ? "The latest is first." : "No choice has been made yet."),
      ...choices.toReversed().map(way),
    );
    this.earlier.showModal();
  }
}
