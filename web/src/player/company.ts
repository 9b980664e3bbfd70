/** Says who is in the room, and who has come or gone. */

import type { Lobby, Programme } from "../generated/protocol";
import { nameOf, namesOf } from "../stage/cast";

export function whoIsHere({ chairs, watchers, you }: Lobby, programme: Programme): string {
  const players = chairs.filter(({ state, role }) => state === "taken" && role !== you);
  const watching = watchers - (you === null ? 1 : 0);
  const roles = players.map(({ role }) => role);
  const parts = [
    roles.length && `${namesOf(programme, roles, "and")} ${roles.length > 1 ? "are" : "is"} here`,
    watching > 0 && `${watching} ${watching > 1 ? "others" : "other"} watching`,
  ];
  return parts.filter(Boolean).join(" · ") || "Only you are here so far";
}

export function comingsAndGoings(before: Lobby, after: Lobby, programme: Programme): string[] {
  return after.chairs.flatMap(({ role, state }) => {
    const was = before.chairs.find((chair) => chair.role === role)?.state;
    if (was === state || role === after.you || role === before.you) return [];
    const arrival = was === "away" ? "is back" : "has joined";
    const news = { taken: arrival, away: "has lost the connection", free: "has left" }[state];
    return [`${nameOf(programme, role)} ${news}.`];
  });
}

/** With only one role, starting takes it. */
export function mayStart({ chairs, you }: Lobby): boolean {
  return you !== null || (chairs.length === 1 && chairs[0]?.state === "free");
}

export function startLabel({ chairs, you }: Lobby): string {
  const others = chairs.filter(({ role }) => role !== you);
  const alone = you !== null && others.length > 0 && others.every(({ state }) => state === "free");
  return alone ? "Play alone" : "Start";
}
