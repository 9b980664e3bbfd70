/** Saving a showing, and going on from one. The server keeps each save, and this browser its name. */

import type { ClientMessage, Kept } from "../../generated/protocol";
import { button, el, fill } from "../../stage/dom";
import { copyable } from "../invitation";
import { sheet } from "../sheet";
import { recall, remember } from "../storage";

const MOST_KEPT = 5;

type Stub = Omit<Kept, "type"> & { when: number };

export class Saves {
  /** For the title card. */
  readonly offers = el("div", { class: "row saves", lang: "en" });
  private readonly link = el("div");
  readonly receipt = sheet(
    "Saved",
    el(
      "p",
      "aside",
      "The title card will offer it in this browser. This link opens it in any other.",
    ),
    this.link,
  );
  private readonly key: string;
  private readonly buttons = el("fieldset", "row");

  constructor(
    title: string,
    private readonly start: (message: ClientMessage) => void,
  ) {
    this.key = `saves:${title}`;
    this.offers.append(this.buttons);
    this.offer();
  }

  kept({ save, scene }: Kept): void {
    const stubs = [{ save, scene, when: Date.now() }, ...this.stubs()];
    remember(() => localStorage, this.key, stubs.slice(0, MOST_KEPT));
    fill(this.link, copyable("Link to the save", `${location.origin}/?save=${save}`));
    this.offer();
    this.receipt.showModal();
  }

  update(canStart: boolean): void {
    this.buttons.disabled = !canStart;
  }

  private offer(): void {
    const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
    const resume = (kind: string, save: string, label: string) =>
      button(kind, () => this.start({ type: "start", save }), label);
    const linked = new URLSearchParams(location.search).get("save");
    fill(
      this.buttons,
      linked && resume("primary", linked.slice(0, 200), "Continue the saved showing"),
      ...this.stubs()
        .filter(({ save }) => save !== linked)
        .map((stub) =>
          resume("plain", stub.save, `Continue: ${stub.scene}, ${when.format(stub.when)}`),
        ),
    );
    this.offers.hidden = !this.buttons.children.length;
  }

  private stubs(): Stub[] {
    const kept = recall(() => localStorage, this.key);
    return Array.isArray(kept) ? kept.filter((stub) => Number.isFinite(stub?.when)) : [];
  }
}
