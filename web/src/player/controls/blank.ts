/** The text box of a question that players answer in their own words. */

import type { AskEvent, Input } from "../../generated/protocol";
import { el, fill, icon } from "../../stage/dom";
import type { Stage } from "../../stage/stage";
import { ONWARD, wordsIn } from "./voice";

export class Blank {
  private readonly question = el("span", { class: "question", dir: "auto" });
  private readonly box = el("input", { autocomplete: "off", enterkeyhint: "done", dir: "auto" });
  private readonly element = el(
    "form",
    "own-words",
    el(
      "label",
      {},
      this.question,
      el(
        "span",
        "field",
        this.box,
        el("button", { class: "quiet", lang: "en", "aria-label": "Answer" }, icon(ONWARD)),
      ),
    ),
  );
  private ask: AskEvent | null = null;
  /** The question and the player that the box is for. */
  private offered = "";

  constructor(
    private readonly stage: Stage,
    act: (input: Input) => void,
  ) {
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      const text = wordsIn(this.box);
      act(text ? { kind: "words", text } : { kind: "choose", choice: "", ask: this.ask?.ask });
    });
  }

  update(): void {
    const { element, box, stage } = this;
    const { ask, you, lead } = stage.showing;
    const blank = ask && stage.showing.decides(ask) ? ask.blank : null;
    const offered = blank ? JSON.stringify([ask?.ask, you, ask?.prompt, blank]) : "";
    if (offered === this.offered) return;
    [this.ask, this.offered] = [ask, offered];
    const { activeElement } = document;
    if (!blank) {
      element.remove();
      if (element.contains(activeElement)) stage.focus();
      return;
    }
    const asked = ask?.prompt || lead?.text;
    fill(this.question, asked);
    box.ariaLabel = asked || "Your answer";
    Object.assign(box, { value: "", placeholder: blank.default, maxLength: blank.longest });
    stage.element.querySelector(".choices .options")?.after(element);
    // The focus is never taken from a dialog, or from an editor around the stage.
    const here = stage.element.contains(activeElement) && !activeElement?.closest("dialog");
    if (here || activeElement === document.body) box.focus();
  }
}
