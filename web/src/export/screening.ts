/** One showing on this device: the rules, their clock, and the stage of whoever has the screen. */

import type { Input, StageEvent } from "../generated/protocol";
import { TICKS_PER_SECOND } from "../rules/arithmetic";
import type { Engine } from "../rules/engine/engine";
import { sees } from "../rules/engine/state";
import type { Stage } from "../stage/stage";
import { Turns } from "./turns";

export class Screening {
  /** In ticks, with their fraction. */
  time: number;
  readonly players: string[];
  private readonly turns: Turns;
  private inputs: Input[];

  /** `shown` is called when the stage has changed. */
  constructor(
    readonly engine: Engine,
    private readonly stage: Stage,
    private readonly shown: (events: StageEvent[]) => void,
  ) {
    this.time = engine.state.tick;
    this.players = engine.players;
    this.turns = new Turns(engine.state, this.players);
    // Lines wait for this page's word, so that none passes while another player has the screen.
    this.inputs = this.players.map((player) => ({ kind: "pace", manual: true, player }));
  }

  get you(): string {
    return this.turns.you;
  }

  /** Bullet time is slow motion for all, and lasts as many real seconds as in a room. */
  get speed(): number {
    const slowings = [...this.engine.state.seats.values()].flatMap(({ slow }) => slow ?? []);
    const running = slowings.filter(({ since, ticks, speed }) => this.time < since + ticks * speed);
    return Math.min(1, ...running.map(({ speed }) => speed));
  }

  act(input: Input, players: string[]): void {
    const doers = input.kind === "advance" ? this.players : players;
    this.inputs.push(...doers.map((player) => ({ ...input, player })));
  }

  give(role: string): void {
    const before = this.you;
    this.turns.give(role);
    this.handOver(before);
  }

  /** Shows the stage afresh. Its line begins again. */
  rebuild(): void {
    const { tick } = this.engine.state;
    const afresh = (event: StageEvent) => (event.kind === "line" ? { ...event, tick } : event);
    this.stage.setViewer(this.you);
    this.stage.show(this.engine.view(this.you).map(afresh), true);
    this.shown([]);
  }

  /** With `manual`, lines wait for a click. */
  advance(seconds: number, manual: boolean): void {
    const { engine, stage, turns } = this;
    this.time += seconds * TICKS_PER_SECOND * this.speed;
    while (engine.state.tick + 1 <= this.time) {
      const [{ line }, before] = [stage.showing, this.you];
      const heard = line && !manual && engine.state.tick + 1 >= line.tick + line.ticks;
      if (heard) this.act({ kind: "advance", line: line.line }, []);
      const events = engine.step(this.inputs.splice(0));
      const seen = events.filter(({ audience }) => sees(before, audience));
      if (seen.length) this.shown(seen);
      if (turns.pass(events)) this.handOver(before);
    }
  }

  private handOver(from: string): void {
    const { engine, stage, you } = this;
    if (JSON.stringify(engine.view(from)) !== JSON.stringify(engine.view(you))) this.rebuild();
    else {
      stage.setViewer(you);
      this.shown([]);
    }
  }
}
