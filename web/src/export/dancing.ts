/** A dance with no camera: the partner leads a move every few bars, and buttons pick one's own. */

import type { DanceEvent, DanceInput, StageEvent } from "../generated/protocol";
import { Steps } from "../player/dance/steps";
import { TICKS_PER_SECOND } from "../rules/arithmetic";
import { lookUp } from "../rules/engine/program";
import { avatarOf, capitalised } from "../stage/cast";
import { button, el, spokenFor } from "../stage/dom";
import type { Stage } from "../stage/stage";
import type { Pack } from "./pack";

const BEATS_A_LEAD = 16;
const PLAIN_TEMPO = 110;
const STYLES = ["neutral", "cheerful", "passionate", "calm", "dark"];

export class Dancing {
  readonly element: HTMLElement;
  private readonly steps = new Steps((move) => this.step(move));
  private readonly style = el("select", { class: "plain", "aria-label": "How you move" });
  private dance: DanceEvent | null = null;
  private led = "";
  /** The moves danced so far, the one under way last. */
  private danced: { move: string; since: number; followed: boolean }[] = [];
  private told = 0;

  constructor(
    private readonly stage: Stage,
    private readonly pack: Pack,
    private readonly tell: (input: DanceInput) => void,
  ) {
    this.style.append(...STYLES.map((style) => el("option", { value: style }, capitalised(style))));
    const more = el(
      "div",
      "more",
      this.style,
      button("plain", () => this.report(true), "Finish"),
    );
    this.element = el("div", { class: "dance-controls", lang: "en" }, this.steps.element, more);
    this.element.hidden = true;
    addEventListener("keydown", (event) => {
      if (this.element.hidden || stage.showing.ask || event.repeat || spokenFor(event)) return;
      if (this.steps.press(event)) event.preventDefault();
    });
  }

  /** Call it on every frame. */
  update(): void {
    const { dance, you, tick } = this.stage.showing;
    if (dance?.dance !== this.dance?.dance) {
      for (const who of [this.dance?.partner, this.dance?.player]) this.perform(who, null);
      [this.dance, this.led, this.danced] = [dance, "", []];
      this.steps.offer(dance?.moves ?? []);
    }
    this.element.hidden = !dance || dance.player !== you;
    if (!dance) return;
    const turn = Math.floor(Math.max(0, tick - dance.tick) / this.beat / BEATS_A_LEAD);
    const lead = dance.moves[(dance.dance + turn) % dance.moves.length] ?? "";
    if (lead !== this.led) this.perform(dance.partner, lead);
    this.led = lead;
    this.steps.show({ seen: this.danced.at(-1)?.move ?? null, how: "lead", move: lead });
    if (this.danced.length && Math.abs(tick - this.told) >= TICKS_PER_SECOND) this.report(false);
  }

  /** In ticks. */
  private get beat(): number {
    const tempo = lookUp(this.pack.tempos, this.stage.showing.music?.file ?? "");
    return (60 * TICKS_PER_SECOND) / (tempo ?? PLAIN_TEMPO);
  }

  private step(move: string): void {
    if (move === this.danced.at(-1)?.move) return;
    this.danced.push({ move, since: this.stage.showing.tick, followed: move === this.led });
    this.perform(this.dance?.player, move);
    this.report(false);
  }

  private perform(who: string | null | undefined, step: string | null): void {
    const [actor, { dance }] = [who && avatarOf(who, this.stage.showing), this];
    if (!actor || !dance) return;
    const move = step === null ? "idle" : `${dance.folder ?? ""}/${step}/`;
    const ticks = (this.pack.beats[move] ?? 1) * this.beat;
    const event: StageEvent = { kind: "perform", actor: actor.id, move, ticks, tick: dance.tick };
    this.stage.showing.apply({ ...event, repeat: step !== null });
  }

  /** A button is never off the beat. */
  private report(over: boolean): void {
    const [{ danced }, { tick }] = [this, this.stage.showing];
    const lengths = new Map<string, number>();
    danced.forEach(({ move, since }, n) => {
      lengths.set(move, (lengths.get(move) ?? 0) + (danced[n + 1]?.since ?? tick) - since);
    });
    this.told = tick;
    this.tell({
      ...{ kind: "dance", dance: this.dance?.dance, feeling: this.style.value, over },
      seconds: (tick - (danced[0]?.since ?? tick)) / TICKS_PER_SECOND,
      timing: danced.length ? 1 : 0,
      moves: [...lengths].sort((a, b) => b[1] - a[1]).map(([move]) => move),
      followed: danced.filter(({ followed }) => followed).length,
    });
  }
}
