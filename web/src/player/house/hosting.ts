/** The host's key, and their part of the settings: mute, remove and lock. */

import type { ClientMessage, Lobby, Person, Programme } from "../../generated/protocol";
import { nameOf } from "../../stage/cast";
import { button, el, fill } from "../../stage/dom";
import { recall, remember } from "../storage";

/** It is taken out of the address, so that copying that does not pass it on. */
export function hostKey(): string | null {
  const given = new URLSearchParams(location.hash.slice(1)).get("host");
  if (given) {
    remember(() => sessionStorage, "host", given);
    history.replaceState(null, "", location.pathname + location.search);
  }
  const kept = given ?? recall(() => sessionStorage, "host");
  return typeof kept === "string" ? kept.slice(0, 200) : null;
}

export class Hosting {
  readonly element = el("section", { class: "hosting", "aria-label": "Host" });
  private shown = "";

  constructor(
    private readonly programme: Programme,
    private readonly send: (message: ClientMessage) => void,
  ) {}

  update({ people, locked = false }: Lobby): void {
    this.element.hidden = !people;
    if (!people || this.shown === JSON.stringify([people, locked])) return;
    this.shown = JSON.stringify([people, locked]);
    const lock = el("input", { type: "checkbox" });
    lock.checked = locked;
    lock.addEventListener("change", () => this.send({ type: "lock", locked: lock.checked }));
    fill(
      this.element,
      el("p", "caption", "You are the host"),
      ...people.map((person) => this.row(person)),
      el("label", "setting", "Let nobody new in", lock),
    );
  }

  private row({ number, role, here, muted }: Person): HTMLElement {
    const name = role === null ? `Spectator ${number}` : nameOf(this.programme, role);
    const order = (label: string, what: "mute" | "unmute" | "remove") =>
      button(
        { class: "plain", "aria-label": `${label} ${name}` },
        () => this.send({ type: "moderate", person: number, do: what }),
        label,
      );
    const mute = muted ? order("Unmute", "unmute") : order("Mute", "mute");
    const orders = el("span", "row", role !== null && mute, order("Remove", "remove"));
    return el("div", "setting", here ? name : `${name} (away)`, orders);
  }
}
