/** A scene's cast, and the actions that change who is there, as in engine/casting.py. */

import type { Appearance } from "../../generated/protocol";
import { fine, type Point } from "../arithmetic";
import * as actors from "./actors";
import type { Doing } from "./doing";
import { redress } from "./looks";
import { type Directed, face } from "./movement";
import { locate, mark, ownSpot } from "./places";
import type { Place, Placement } from "./program";
import type { Actor } from "./state";

/** For an entrance, a mark comes before the character who shares its name. */
function spot(my: Doing, who: string, at: Place | undefined): Point {
  const marked = typeof at === "string" ? mark(my, at) : undefined;
  return marked ?? locate(my, at, null) ?? ownSpot(my, who);
}

function bring(my: Doing, who: string, place: Point, owner?: string): Actor {
  const own = my.world.movie.players?.includes(who) ? who : null;
  return actors.add(my, who, place, undefined, owner ?? own);
}

/** Places the cast, except characters who were on stage already. Gives the new actors. */
export function bringCast(my: Doing, cast: Placement[]): Actor[] {
  const placed: [Actor, Placement][] = [];
  for (const placement of cast.filter(({ who }) => !my.world.troupe(who).size)) {
    const { line, who, at, grid = [1, 1], gap = [0, 0], owner } = placement;
    const [x, y] = my.at(line).attempt(() => spot(my, who, at)) ?? [0, 0];
    for (let row = 0; row < grid[1]; row++) {
      for (let column = 0; column < grid[0]; column++) {
        const place: Point = [x + column * fine(gap[0]), y - row * fine(gap[1])];
        placed.push([bring(my, who, place, owner), placement]);
      }
    }
  }
  for (const [actor, { line, facing }] of placed) {
    my.at(line).attempt(() => face(my.world, actor, locate(my, facing, actor)));
  }
  return placed.map(([actor]) => actor);
}

export const CASTING = {
  enter(my: Doing, who: string, { at, facing }: { at?: Place; facing?: Place }) {
    const { world } = my;
    let actor = world.oldest(who);
    if (actor) {
      const place = at ? spot(my, who, at) : mark(my, who);
      if (place) actors.put(world, actor, place);
      actors.show(world, actor, my.audience);
    } else actor = bring(my, who, spot(my, who, at));
    face(world, actor, locate(my, facing, actor));
  },

  exit(my: Doing, who: string) {
    for (const actor of my.subjects(who)) actors.hide(my.world, actor, my.audience);
  },

  /** A form is kept by the character, so it holds for its later actors too. */
  form(my: Doing, look: Appearance | null, { who }: Directed) {
    const character = who ?? my.actor?.character ?? "";
    if (look) my.world.state.forms.set(character, look);
    else my.world.state.forms.delete(character);
    for (const actor of my.subjects(character)) redress(my.world, actor);
  },
};
