/** Progress, kept in the browser. */

import { recall, remember } from "../player/storage";
import { Engine } from "../rules/engine/engine";
import { lookUp, type Program, rows } from "../rules/engine/program";
import type { Value } from "../rules/engine/values";
import type { Pack } from "./pack";

const FORMAT = 1;

interface Save {
  format: number;
  /** The snapshot holds only for this edition of the movie. The rest outlives edits. */
  edition: string;
  snapshot: string;
  players: string[];
  scene: string;
  /** As that scene began. */
  variables: [string, Value][];
  visits: [string, number][];
}

export class Saves {
  private readonly key: string;

  constructor(
    private readonly pack: Pack,
    private readonly movie: Program,
  ) {
    // All files on a disk share one storage. On a host, each new upload may have a new address.
    const place = location.protocol === "file:" ? location.pathname : "";
    this.key = `save:${place}:${pack.programme.title}`;
  }

  /** One that has ended is forgotten. */
  keep(engine: Engine): void {
    const { trail, saves, visits, ending } = engine.state;
    const save: Save = {
      format: FORMAT,
      edition: this.pack.edition,
      snapshot: engine.snapshot(),
      players: engine.players,
      scene: trail.at(-1) ?? this.movie.start,
      variables: [...(saves.at(-1) ?? [])],
      visits: [...visits],
    };
    remember(() => localStorage, this.key, ending ? null : save);
  }

  /** In a movie that has `changed`, it goes on from the start of the scene. */
  resume(seed: number): { engine: Engine; scene: string; changed: boolean } | undefined {
    const [{ movie }, save] = [this, recall(() => localStorage, this.key) as Save | null];
    if (save?.format !== FORMAT) return undefined;
    try {
      const changed = save.edition !== this.pack.edition;
      const engine = changed ? this.afresh(save, seed) : Engine.restore(movie, save.snapshot);
      for (const seat of engine?.state.seats.values() ?? []) [seat.held, seat.backlog] = [[], []];
      return engine && { engine, scene: save.scene, changed };
    } catch {
      return undefined;
    }
  }

  private afresh({ scene, players, variables, visits }: Save, seed: number): Engine | undefined {
    const { movie } = this;
    const still = movie.roles.filter((role) => players.includes(role));
    if (!lookUp(movie.scenes, scene) || !still.length) return undefined;
    const engine = Engine.begin(movie, seed, still);
    const { state } = engine;
    const kept = new Map(variables);
    state.variables = new Map(
      rows(movie.variables).map(([name, first]) => [name, kept.get(name) ?? first]),
    );
    state.visits = new Map(
      visits.map(([name, times]) => [name, name === scene ? times - 1 : times]),
    );
    state.opening = scene;
    return engine;
  }
}
