/** Offers a player whatever the scene listens for: keys, clicks, gestures, words and feelings. */

import type { Controls, Input } from "../../generated/protocol";
import { capitalised, nameOf } from "../../stage/cast";
import { button, el, fill, spokenFor } from "../../stage/dom";
import type { Stage } from "../../stage/stage";
import { Blank } from "./blank";
import { HeldKeys, keyName } from "./held-keys";
import { legend, pad } from "./pad";
import { Voice } from "./voice";

/** Buttons for clickable characters. More would be no use to tab through. */
const MOST_TARGETS = 24;

export class ControlBar {
  readonly element: HTMLElement;
  private readonly held: HeldKeys;
  private readonly voice: Voice;
  private readonly blank: Blank;
  private readonly own = el("div", "own-keys");
  private readonly keys = el("div", "keys", this.own);
  private readonly gestures = el("div", {
    class: "gestures",
    role: "group",
    "aria-label": "Gestures",
  });
  private readonly targets = el("div", {
    class: "targets",
    role: "group",
    "aria-label": "Click on",
  });
  private readonly buttons = new Map<string | null, HTMLElement>();
  private controls: Controls | null = null;
  private padded = "";
  private whose: string | undefined;

  /** Until `signal` aborts, it takes keys pressed anywhere, or only those pressed `within` a box. */
  constructor(
    private readonly stage: Stage,
    private readonly act: (input: Input) => void,
    signal: AbortSignal,
    within?: HTMLElement,
  ) {
    this.held = new HeldKeys(act);
    this.voice = new Voice(stage.showing.programme, act, () => stage.focus());
    this.blank = new Blank(stage, act);
    const parts = [this.targets, this.gestures, this.voice.element, this.keys];
    this.element = el("div", { class: "controls", lang: "en" }, ...parts);
    this.element.hidden = this.keys.hidden = true;

    // Captured, so that a scene's keys come before the stage's own Space and digits.
    const keyDown = (event: KeyboardEvent) => {
      if (!within || within.contains(event.target as Node)) this.keyDown(event);
    };
    const leave = ({ relatedTarget }: FocusEvent) => {
      if (!within?.contains(relatedTarget as Node | null)) this.held.releaseAll();
    };
    addEventListener("keydown", keyDown, { signal, capture: true });
    within?.addEventListener("focusout", leave, { signal });
    addEventListener("keyup", ({ code }) => this.held.release(code), { signal });
    addEventListener("blur", () => this.held.releaseAll(), { signal });
  }

  /** Adds a room's means of listening: above, beside and under the text box. */
  addSpeech(doubt: HTMLElement, buttons: HTMLElement, readout: HTMLElement): void {
    this.gestures.before(doubt);
    this.voice.add(buttons);
    this.voice.element.after(readout);
  }

  update(): void {
    const { controls, you, end, scene } = this.stage.showing;
    const focused = this.element.contains(document.activeElement) ? document.activeElement : null;
    this.element.hidden = you === null || end !== null || scene === null;
    if (controls !== this.controls) {
      this.controls = controls;
      this.voice.update(controls);
      const gesture = (name: string) =>
        button("plain", () => this.act({ kind: "gesture", gesture: name }), capitalised(name));
      fill(this.gestures, ...controls.gestures.map(gesture));
      this.offerKeys(controls.keys);
    }
    this.offerTargets(controls.clicks);
    if (focused && (!focused.isConnected || focused.closest("[hidden]"))) this.stage.focus();
    this.blank.update();
  }

  /** Adds the keys of others at this device. */
  addKeys(theirs: HTMLElement): void {
    this.keys.prepend(theirs);
  }

  /** Gives the role whose keys these are, when other players have keys of their own. */
  nameKeys(whose: string | undefined): void {
    [this.whose, this.controls, this.padded] = [whose, null, "?"];
  }

  resend(): void {
    this.held.resend();
  }

  private keyDown(event: KeyboardEvent): void {
    const key = keyName(event);
    if (!key || this.element.hidden || !this.controls?.keys.includes(key) || spokenFor(event))
      return;
    event.preventDefault();
    this.held.press(event.code, key);
  }

  /** The pad is kept while the keys are the same, so that a thumb stays down from scene to scene. */
  private offerKeys(keys: string[]): void {
    if (keys.join() === this.padded) return;
    this.padded = keys.join();
    this.held.releaseAll();
    const offer = { programme: this.stage.showing.programme, keys, whose: this.whose };
    this.keys.hidden = !keys.length;
    fill(this.own, ...(keys.length ? [legend(offer), pad(offer, this.held)] : []));
  }

  private offerTargets(clicks: string[]): void {
    const { actors, programme } = this.stage.showing;
    const wanted = new Map<string | null, string>();
    for (const { id, character } of clicks.length ? actors.values() : []) {
      if (wanted.size >= MOST_TARGETS) break;
      if (clicks.includes(character)) wanted.set(id, nameOf(programme, character));
    }
    if (clicks.includes("anywhere")) wanted.set(null, "the stage");
    for (const [id, target] of this.buttons) {
      if (wanted.has(id)) continue;
      target.remove();
      this.buttons.delete(id);
    }
    for (const [id, name] of wanted) {
      if (this.buttons.has(id)) continue;
      const click = () => {
        const actor = id === null ? undefined : actors.get(id);
        this.act({ kind: "click", actor: id, at: [actor?.x ?? 0, actor?.y ?? 0] });
      };
      this.buttons.set(id, this.targets.appendChild(button("plain", click, `Click ${name}`)));
    }
  }
}
