/** Plays translated movies in Node, for tests and benchmarks to hold beside the engine. */

import { type PackedClip, unpackClip } from "../src/export/clips";
import type { Input } from "../src/generated/protocol";
import { Engine } from "../src/rules/engine/engine";
import { compile, VOCABULARY } from "../src/rules/engine/vocabulary";
import type { Language } from "../src/rules/wording/language";
import { match } from "../src/rules/wording/words";

type Usage = { user: number; system: number };
declare const process: { cpuUsage(since?: Usage): Usage };

const run = (code: string) => compile(new Function(`"use strict"; return ${code}`)());

export class Trial {
  vocabulary() {
    return VOCABULARY;
  }

  /** On each tick that is `saved`, it notes what the players have, and goes on from a snapshot. */
  play(
    code: string,
    seed: number,
    players: string[],
    inputs: Record<number, Input[]>,
    last: number,
    saved: number[],
  ) {
    const [movie, events, views] = [run(code), [] as unknown[], [] as unknown[]];
    let engine = Engine.begin(movie, seed, players);
    for (let tick = 0; tick <= last; tick++) {
      const news = engine.step(inputs[tick]);
      if (news.length) events.push(...JSON.parse(JSON.stringify(news)));
      if (!saved.includes(tick)) continue;
      engine = Engine.restore(movie, engine.snapshot());
      const stages = movie.roles.map((role) => [engine.view(role), engine.phrasings(role)]);
      views.push(JSON.parse(JSON.stringify(stages)));
    }
    return { events, views };
  }

  /** The seconds of processor time, and where each actor ends up. */
  time(code: string, ticks: number) {
    const engine = Engine.begin(run(code), 0);
    engine.step();
    const start = process.cpuUsage();
    for (let tick = 0; tick < ticks; tick++) engine.step();
    const { user, system } = process.cpuUsage(start);
    return [(user + system) / 1e6, [...engine.state.actors.values()].map(({ x }) => x)];
  }

  unpack(clip: PackedClip) {
    return unpackClip(clip);
  }

  match(language: Language, cases: [string, string[][]][]) {
    return cases.map(([text, meanings]) => match(text, meanings, language) ?? null);
  }
}
