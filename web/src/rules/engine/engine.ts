/** One showing of a translated movie, a tick at a time, as in engine/engine.py. */

import type { Input, StageEvent } from "../../generated/protocol";
import { gather } from "./cues";
import * as diagrams from "./diagrams";
import { seeded } from "./dice";
import { Runaway } from "./limits";
import { beginDue } from "./lines";
import { refreshCaptions } from "./looks";
import * as moods from "./moods";
import * as page from "./page";
import { receive } from "./players";
import { type Program, rows } from "./program";
import { tell } from "./questions";
import { HOUSE, type State } from "./state";
import * as story from "./story";
import * as threads from "./threads";
import { reportMotion } from "./tracks";
import { phrasings, view } from "./views";
import { World } from "./world";

export class Engine {
  private readonly world: World;

  constructor(
    movie: Program,
    readonly state: State,
  ) {
    this.world = new World(movie, state);
  }

  /** `players` are the roles that people play. */
  static begin(movie: Program, seed: number, players = movie.roles): Engine {
    const seat = (role: string) => ({ present: players.includes(role), held: [], backlog: [] });
    return new Engine(movie, {
      ...{ tick: -1, dice: seeded(seed), counter: 0, opening: movie.start, pointer: [0, 0] },
      seats: new Map(movie.roles.map((role) => [role, seat(role)])),
      standing: new Map([...movie.roles, HOUSE].map((viewer) => [viewer, { page: [], marks: [] }])),
      variables: new Map(rows(movie.variables)),
      ...{ visits: new Map(), actors: new Map(), moods: new Map(), forms: new Map() },
      ...{ blends: new Map(), danced: new Map(), retorts: new Map(), offers: new Map() },
      ...{ frames: [], threads: [], stepped: [], retired: [], stirs: [], lines: [], asides: [] },
      ...{ messages: [], reactions: [], reported: [], trail: [], saves: [] },
    });
  }

  /** Carries on from a snapshot of the same movie. */
  static restore(movie: Program, snapshot: string): Engine {
    const revive = (_: string, value: { map?: [] }) =>
      value?.map && !Array.isArray(value) ? new Map(value.map) : value;
    return new Engine(movie, JSON.parse(snapshot, revive));
  }

  snapshot(): string {
    return JSON.stringify(this.state, (_, value) =>
      value instanceof Map ? { map: [...value] } : value,
    );
  }

  get players(): string[] {
    return this.world.present(null);
  }

  step(inputs: Input[] = []): StageEvent[] {
    const { world, state } = this;
    world.beginTick();
    state.tick += 1;
    if (state.ending) return [];
    try {
      this.play(inputs);
    } catch (fault) {
      if (!(fault instanceof Runaway)) throw fault;
      const { where, message } = fault;
      state.fault = world.emit({ kind: "problem", ...where, message, fatal: true });
      story.end(world, { kind: "end", ending: "stopped" });
    }
    reportMotion(world);
    if (state.ending) world.emit(state.ending);
    return world.events;
  }

  view(role: string): StageEvent[] {
    return view(this.world, role);
  }

  phrasings(role: string): string[][] {
    return phrasings(this.world, role);
  }

  private play(inputs: Input[]): void {
    const { world, state } = this;
    if (!state.scene) story.go(world, state.opening);
    for (const [message, to] of state.messages.splice(0)) {
      const sent = world.messages.get(message) ?? new Map();
      world.messages.set(message, sent.set(to, (sent.get(to) ?? 0) + 1));
    }
    world.reactions = state.reactions.splice(0);
    receive(world, inputs);
    moods.stirMoods(world);

    diagrams.doActivities(world);
    const chosen = diagrams.chooseTransitions(world);
    gather(world);
    threads.hearAnswers(world);
    diagrams.takeTransitions(world, chosen);

    moods.answerFelt(world);
    threads.endLines(world);
    for (let reacted = true; reacted; ) {
      threads.run(world);
      const reactions = beginDue(world).filter(({ stir }) => stir);
      for (const { stir, event } of reactions) if (stir) moods.react(world, stir, event.ticks);
      reacted = reactions.length > 0;
    }

    page.tell(world);
    for (const open of threads.openQuestions(world)) tell(...open);
    refreshCaptions(world);
  }
}
