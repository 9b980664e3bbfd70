/** What one player sees and could say now, as in engine/views.py and engine/listening.py. */

import type { StageEvent } from "../../generated/protocol";
import { introduce } from "./actors";
import * as dancing from "./dancing";
import { begun } from "./lines";
import { underWay } from "./performing";
import { rows } from "./program";
import { deciders } from "./questions";
import { type Draft, type Standing, sees } from "./state";
import { openQuestions } from "./threads";
import type { World } from "./world";

/** Events that rebuild the stage. */
export function view(world: World, viewer: string): StageEvent[] {
  const { scene, actors, seats, lines, asides, threads, fault, ending, tick } = world.state;
  const standing = world.state.standing.get(viewer) as Standing;
  const { title } = standing;
  const events: (Draft | undefined)[] = [
    scene,
    standing.scenery,
    standing.backdrop,
    standing.music,
  ];
  for (const actor of actors.values()) {
    if (!sees(viewer, actor.audience)) continue;
    events.push(...introduce(world, actor).map((event) => ({ ...event, tick })));
    events.push(underWay(world, actor));
  }
  events.push(
    ...[...seats.values()].map(({ slow }) => slow),
    ...[standing.shot, standing.fade, title && tick < title.tick + title.ticks ? title : undefined],
    ...standing.page,
    ...[...lines, ...asides].filter(begun).map(({ event }) => event),
    ...threads.map(({ question }) => question?.told),
    ...[...dancing.underWay(world), fault, ending],
  );
  return events.filter((event) => event && sees(viewer, event.audience)) as StageEvent[];
}

/** The phrases that this player could say to some effect, grouped by meaning. */
export function phrasings(world: World, role: string): string[][] {
  const groups: (string[] | undefined)[] = [];
  for (const [my, ask, question] of openQuestions(world)) {
    if (!question.told || !deciders(my, ask, question).includes(role)) continue;
    if (question.blank) return [];
    for (const [name, { hidden, phrases = [] }] of rows(ask.choices)) {
      const labels = question.told.choices.flatMap((each) =>
        each.name === name ? each.label : [],
      );
      if (labels.length || hidden) groups.push([...new Set([...phrases, ...labels])]);
    }
  }
  for (const { scene, fired, listeners } of world.state.frames) {
    for (const [name, { once, gains = [] }] of rows(world.scene(scene).cues)) {
      if (once && fired.includes(name)) continue;
      const theirs = gains.filter((_, n) => (listeners.get(name)?.[n]?.owner ?? role) === role);
      groups.push(...theirs.map(({ phrases }) => phrases));
    }
  }
  const answering = [...world.state.actors.values()]
    .filter(({ owner, audience }) => (owner ?? role) === role && sees(role, audience))
    .map((actor) => world.routine(actor));
  for (const routine of new Set(answering)) groups.push(...(routine?.phrases ?? []));
  return groups.filter((group): group is string[] => Boolean(group?.length));
}
