/**
 * Keeps the token that gets a visitor their role back. Each tab has its own, so two tabs can be two
 * players. The browser also keeps a stub of each, for a tab that is closed and opened again.
 */

import type { Lobby } from "../generated/protocol";
import { recall, remember, type Shelf } from "./storage";

const MOST_STUBS = 24;

interface Stub {
  room: string;
  role: string;
  token: string;
}

export class Ticket {
  token: string | null;
  /** Only a new tab looks for a stub, and only once, lest it take a role from a live tab later. */
  private newcomer: boolean;

  constructor(
    private readonly room: string,
    private readonly tab: Shelf = () => sessionStorage,
    private readonly browser: Shelf = () => localStorage,
  ) {
    const kept = recall(tab, room);
    this.token = typeof kept === "string" ? kept : null;
    this.newcomer = this.token === null;
  }

  keep(token: string | null): void {
    this.token = token;
    remember(this.tab, this.room, token);
  }

  /** This tab's, or else the last that this browser held in the room. */
  anyToken(): string | null {
    return this.token ?? this.stubs().findLast(({ room }) => room === this.room)?.token ?? null;
  }

  /** Swaps the token for that of a role which this browser left empty. True if there was one. */
  reclaim({ chairs, you }: Lobby): boolean {
    if (!this.newcomer || you !== null) return false;
    this.newcomer = false;
    const away = chairs.filter(({ state }) => state === "away").map(({ role }) => role);
    const stub = this.stubs().findLast(
      ({ room, role }) => room === this.room && away.includes(role),
    );
    if (stub) this.keep(stub.token);
    return Boolean(stub);
  }

  /** Notes the role that the token now holds. */
  seat(role: string | null): void {
    const { room, token } = this;
    const others = this.stubs().filter(
      (stub) => stub.token !== token && (stub.room !== room || stub.role !== role),
    );
    if (role !== null && token !== null) others.push({ room, role, token });
    remember(this.browser, "stubs", others.slice(-MOST_STUBS));
  }

  private stubs(): Stub[] {
    const kept = recall(this.browser, "stubs");
    return Array.isArray(kept) ? kept.filter((stub) => typeof stub?.token === "string") : [];
  }
}
