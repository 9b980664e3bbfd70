/** At a kiosk a big screen is the stage, and every other page is a controller. */

import type { ClientMessage, Idle, StageEvent } from "../../generated/protocol";
import { button, el } from "../../stage/dom";
import type { Stage } from "../../stage/stage";

const SPECTATORS = "";
const SEEN = ["scene", "scenery", "line", "ask", "prose", "shot"];

export const isBigScreen = () => location.hash === "#screen";

export class Kiosk {
  private readonly idle: HTMLElement;
  /** What this player is being shown is not on the big screen. */
  private apart = false;

  constructor(
    private readonly stage: Stage,
    room: string,
    send: (message: ClientMessage) => void,
  ) {
    const stay = !isBigScreen() && button("primary", () => send({ type: "stay" }), "Yes");
    this.idle = el(
      "section",
      { class: "interval", role: "alert", lang: "en" },
      el("h2", "display", "Still there?"),
      el("p", "under", "If not, the movie goes back to its title."),
      stay,
    );
    this.idle.hidden = true;
    const code = el("img", { class: "join-code", src: `/r/${room}/qr.svg`, alt: "Scan to join" });
    stage.element.append(this.idle, ...(isBigScreen() ? [code] : []));
    stage.element.classList.add(isBigScreen() ? "big-screen" : "controller");
    this.follow([]);
  }

  warn({ seconds }: Idle): void {
    this.idle.hidden = seconds === null;
  }

  /** A controller shows the picture only when the big screen cannot, or it is there to click. */
  follow(events: StageEvent[]): void {
    if (isBigScreen()) return;
    const last = events.findLast(({ kind }) => SEEN.includes(kind));
    if (last) this.apart = Boolean(last.audience && !last.audience.includes(SPECTATORS));
    this.stage.dim(!this.apart && !this.stage.showing.controls.clicks.length, !this.apart);
  }
}
