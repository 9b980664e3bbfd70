/** The title card before a showing, where visitors pick roles and invite each other. */

import type { ClientMessage, Lobby, Programme } from "../generated/protocol";
import { button, el, fill } from "../stage/dom";
import type { AssetUrl } from "../stage/view";
import { type RoleCard, roleCard, titleCard } from "./billing";
import { mayStart, startLabel, whoIsHere } from "./company";

const STATES = { free: "Play this role", taken: "Taken", away: "Away" };

export class Foyer {
  readonly element: HTMLElement;
  private readonly cards = new Map<string, RoleCard>();
  private readonly start: HTMLButtonElement;
  private readonly watch: HTMLButtonElement;
  private readonly company = el("p", { class: "company", role: "status", lang: "en" });

  constructor(
    private readonly programme: Programme,
    assetUrl: AssetUrl,
    invitation: HTMLElement,
    checks: HTMLElement[],
    saves: HTMLElement,
    send: (message: ClientMessage) => void,
  ) {
    const solo = programme.roles.length === 1;
    for (const role of solo ? [] : programme.roles) {
      this.cards.set(
        role,
        roleCard(programme, assetUrl, role, () => send({ type: "take", role })),
      );
    }
    const lesser = saves.querySelector(".primary") !== null; // the link opened a save
    this.start = button(lesser ? "plain" : "primary", () => send({ type: "start" }));
    this.watch = button("plain", () => send({ type: "take", role: null }), "Just watch");
    this.element = titleCard(
      programme,
      [...this.cards.values()],
      el("div", { class: "row", lang: "en" }, this.start, !solo && this.watch),
      saves,
      el("div", "offers", ...checks),
      this.company,
    );
    this.element.append(invitation);
  }

  update(lobby: Lobby): void {
    const { chairs, you, phase } = lobby;
    this.element.hidden = phase !== "waiting";
    for (const { role, state } of chairs) {
      const parts = this.cards.get(role);
      if (!parts) continue;
      parts.card.disabled = state !== "free" && role !== you;
      parts.card.setAttribute("aria-pressed", String(role === you));
      fill(parts.state, role === you ? "You" : STATES[state]);
    }
    const free = chairs.some(({ state }) => state === "free");
    const wasWatch = document.activeElement === this.watch;
    fill(this.start, startLabel(lobby));
    this.start.disabled = !mayStart(lobby);
    this.watch.hidden = you === null;
    if (wasWatch && this.watch.hidden)
      this.element.querySelector<HTMLElement>(".role:enabled")?.focus();
    const advice = free ? "Pick a role, or stay to watch" : "You are watching";
    const here = whoIsHere(lobby, this.programme);
    fill(this.company, !mayStart(lobby) ? `${advice} · ${here}` : here);
  }

  /** With one role there is nothing to pick, so Enter alone should start the movie. */
  focusStart(): void {
    this.element.querySelector<HTMLElement>(".primary")?.focus({ preventScroll: true });
  }
}
