/** The open question: its buttons, who is deciding, and the time left. */

import type { AskEvent, Input, Option } from "../../generated/protocol";
import { deciding } from "../commentary";
import { button, el, fill, icon } from "../dom";
import type { Showing } from "../showing";

const HAND = "M8 15V6M11.500 11V3.500M15 11V4.500M18.500 7v7.500a6.500 6.500 0 0 1-12 3.500l-3-5";

export class Choices {
  private readonly prompt = el("p", { class: "prompt", dir: "auto" });
  private readonly list = el("div", "options");
  private readonly status = el("p", { class: "deciding", lang: "en" });
  private readonly sand = el("div");
  private readonly timer = el("div", { class: "timer", "aria-hidden": "true" }, this.sand);
  readonly element = el(
    "section",
    { class: "choices", "aria-label": "Choices" },
    this.prompt,
    this.list,
    this.timer,
    this.status,
  );
  private ask: AskEvent | null = null;
  private offered = "";

  constructor(
    private readonly showing: Showing,
    private readonly act: (input: Input) => void,
  ) {}

  /** Choices in `linked` are links in the prose, and so need no button. */
  update(linked: Set<string | undefined>): void {
    const { ask, controls } = this.showing;
    this.ask = ask;
    this.element.hidden = !ask;
    const mine = ask !== null && this.showing.decides(ask);
    const options = ask?.choices.filter(({ name }) => !linked.has(name)) ?? [];
    // Buttons are kept while votes come in, so that none loses the focus.
    const offered = JSON.stringify([ask?.ask, options, mine, this.showing.you]);
    if (offered !== this.offered) {
      this.offered = offered;
      const keyFor = (n: number) =>
        mine && n <= 9 && !controls.keys.includes(`${n}`) ? `${n}` : "";
      fill(this.list, ...options.map((option, n) => this.offer(option, keyFor(n + 1), mine)));
    }
    if (!ask) return;
    const unlisted = mine && !ask.choices.length && !ask.prompt;
    const lead = this.showing.lead && `“${this.showing.lead.text}”`;
    fill(this.prompt, unlisted ? "What do you say or do?" : ask.prompt || lead);
    fill(this.status, deciding(ask, this.showing));
    this.timer.hidden = ask.until == null;
  }

  draw(tick: number): void {
    if (this.ask?.until == null) return;
    const left = (this.ask.until - tick) / Math.max(1, this.ask.until - this.ask.since);
    this.sand.style.scale = `${Math.min(1, Math.max(0, left))} 1`;
  }

  /** Presses the button that has this number. False if none has. */
  press(key: string): boolean {
    const buttons = [...this.list.querySelectorAll("button")];
    const numbered = buttons.find((option) => option.getAttribute("aria-keyshortcuts") === key);
    numbered?.click();
    return Boolean(numbered);
  }

  private offer({ name, label, tone, gesture }: Option, key: string, mine: boolean): HTMLElement {
    const option = button(
      { class: "option", "data-choice": name, "aria-keyshortcuts": key },
      () => {
        for (const other of this.list.children) other.classList.toggle("picked", other === option);
        this.act({ kind: "choose", choice: name, ask: this.ask?.ask });
      },
      key && el("kbd", { "aria-hidden": "true" }, key),
      el("span", { class: "label", dir: "auto" }, label),
      tone && el("span", "hint", tone),
      gesture && el("span", "hint", icon(HAND), el("span", "unseen", "gesture: "), gesture),
    );
    option.disabled = !mine;
    return option;
  }
}
