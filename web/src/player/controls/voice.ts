/** Speaking without a microphone: a text box, and a feeling to say it with. */

import type { Controls, Input, Programme } from "../../generated/protocol";
import { el, icon } from "../../stage/dom";
import { Wheel } from "./wheel";

/** The room refuses longer words. */
const LONGEST_WORDS = 500;

export const ONWARD = "M5 12h14M13 6l6 6-6 6";

/** Half of a surrogate pair, left by cutting a long paste, is not valid in a message. */
export const wordsIn = ({ value }: HTMLInputElement) => value.replace(/\p{Surrogate}/gu, "").trim();

export class Voice {
  readonly element: HTMLFormElement;
  private readonly wheel: Wheel;
  private readonly box = el("input", {
    "aria-label": "Say something",
    placeholder: "Say something…",
    maxlength: String(LONGEST_WORDS),
    autocomplete: "off",
    enterkeyhint: "send",
    dir: "auto",
  });
  private readonly field = el(
    "div",
    "field",
    this.box,
    el("button", { class: "quiet", "aria-label": "Say it" }, icon(ONWARD)),
  );

  /** `done` takes the focus back when the player presses Escape. */
  constructor(
    programme: Programme,
    private readonly act: (input: Input) => void,
    done: () => void,
  ) {
    this.box.lang = programme.language;
    this.wheel = new Wheel(programme, (feeling) => {
      this.say(feeling);
      this.wheel.choose(feeling === "neutral" || this.field.hidden ? null : feeling);
    });
    this.element = el("form", "voice", this.field, this.wheel.element);
    this.element.addEventListener("submit", (event) => {
      event.preventDefault();
      if (!this.box.value.trim()) return;
      this.say(this.wheel.chosen);
      this.wheel.choose(null);
    });
    this.box.addEventListener("keydown", ({ key }) => key === "Escape" && done());
  }

  /** Puts something beside the text box. */
  add(control: HTMLElement): void {
    this.field.after(control);
  }

  update({ words, tone }: Controls): void {
    this.field.hidden = !words;
    this.wheel.element.hidden = !tone;
    this.element.hidden = !words && !tone;
    if (!tone) this.wheel.choose(null);
  }

  /** The tone goes first, so that the words are heard with it. */
  private say(feeling: string | null): void {
    const text = this.field.hidden ? "" : wordsIn(this.box);
    if (feeling) this.act({ kind: "tone", feeling });
    if (!text) return;
    this.act({ kind: "words", text });
    this.box.value = "";
  }
}
