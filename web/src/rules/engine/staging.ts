/** The actions that dress the stage, as in engine/staging.py. */

import type { ShotEvent, StageEvent } from "../../generated/protocol";
import { FINE, halfUp, type Point, ticks } from "../arithmetic";
import type { Doing } from "./doing";
import { locate } from "./places";
import type { Formula, Place, Text } from "./program";
import { type Audience, BACKSTAGE, type Draft, type Standing } from "./state";
import type { Item } from "./values";
import type { World } from "./world";

type Dressing = Draft<Extract<StageEvent, { kind: keyof Standing }>>;
type Framing = Pick<ShotEvent, "size" | "camera"> & { on?: string[] };

export function dress(world: World, event: Dressing, audience: Audience): void {
  world.emit(event, audience);
  for (const standing of world.stages(audience)) {
    Object.assign(standing, { [event.kind]: event });
    if (event.kind === "scenery") standing.backdrop = standing.shot = undefined;
  }
}

const orNone = (name: string) => (name === "none" ? null : name);

export const STAGING = {
  scenery: (my: Doing, set: string) =>
    dress(my.world, { kind: "scenery", set: orNone(set) }, my.audience),

  backdrop: (my: Doing, file: string) =>
    dress(my.world, { kind: "backdrop", file: orNone(file) }, my.audience),

  /** Music that is playing already plays on. */
  music({ world, audience }: Doing, name: string, more: { volume: number; seconds: number }) {
    const [file, { volume, seconds }] = [orNone(name), more];
    const playing = ({ music }: Standing) => music?.file === file && music.volume === volume;
    if (world.stages(audience).every(playing)) return;
    dress(world, { kind: "music", file, volume, ticks: ticks(seconds) }, audience);
  },

  /** One that is placed at a character goes about with them. */
  sound(my: Doing, file: string, { volume, at: place }: { volume: number; at?: Place }) {
    const { world, actor } = my;
    const known = typeof place === "string" && world.troupes.has(place);
    const source = known ? world.nearest(actor, place) : place ? null : actor;
    const spot = source ? null : locate(my, place, actor);
    const at: Point | null | undefined = spot && [spot[0] / FINE, spot[1] / FINE];
    world.emit({ kind: "sound", file, volume, actor: source?.id, at }, my.audience);
  },

  osc(my: Doing, path: string, { values = [], whole }: { values?: Formula[]; whole?: boolean }) {
    const rounded = (value: Item) => (whole && typeof value === "number" ? halfUp(value) : value);
    const given = values.flatMap((each) => my.value(each)).map(rounded);
    my.world.emit({ kind: "osc", path, values: given, whole }, BACKSTAGE);
  },

  shot({ world, audience }: Doing, framing: Framing, { glide }: { glide: number }) {
    const troupes = (framing.on ?? []).map((who) => [...world.troupe(who).keys()]);
    const each = ["close", "over", "eyes"].includes(framing.size) ? 1 : 12;
    const on = troupes.flatMap((troupe) => troupe.slice(0, each));
    const size = troupes.every((troupe) => troupe.length) ? framing.size : "auto";
    dress(world, { kind: "shot", size, on, ticks: ticks(glide), camera: framing.camera }, audience);
  },

  fade(my: Doing, way: string, { seconds, colour }: { seconds: number; colour: string }) {
    dress(
      my.world,
      { kind: "fade", out: way === "out", ticks: ticks(seconds), colour },
      my.audience,
    );
  },

  title(my: Doing, words: Text, more: { subtitle?: Text; seconds: number }) {
    const text = my.text(words);
    const subtitle = more.subtitle === undefined ? null : my.text(more.subtitle);
    dress(my.world, { kind: "title", text, ticks: ticks(more.seconds), subtitle }, my.audience);
  },
};
