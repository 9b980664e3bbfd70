/** Players share one screen, which shows the stage of whoever has something to hear or do. */

import type { StageEvent } from "../generated/protocol";
import { TICKS_PER_SECOND } from "../rules/arithmetic";
import { begun } from "../rules/engine/lines";
import { type State, sees } from "../rules/engine/state";

/** How long the screen stays with a player who asked for it, and one who is apart and at rest. */
const [ASKED_FOR, AT_REST] = [10 * TICKS_PER_SECOND, 4 * TICKS_PER_SECOND];

function owing({ threads }: State, role: string) {
  const asks = threads.flatMap(({ question }) => question?.told ?? []);
  return asks.filter(({ deciders, voted }) => deciders.includes(role) && !voted.includes(role));
}

function occupied(state: State, role: string): boolean {
  return (
    owing(state, role).length > 0 ||
    state.lines.some((line) => begun(line) && sees(role, line.event.audience)) ||
    state.threads.some(({ dance }) => dance?.player === role)
  );
}

export class Turns {
  you: string;
  private heldUntil = 0;
  private busyAt = 0;

  constructor(
    private readonly state: State,
    private readonly players: string[],
  ) {
    this.you = players[0] ?? "";
  }

  give(role: string): void {
    this.you = role;
    this.heldUntil = this.state.tick + ASKED_FOR;
  }

  /** Call it after each tick. Says whether the screen has passed to another player. */
  pass(events: StageEvent[]): boolean {
    const { state, you } = this;
    const others = this.players.filter((role) => role !== you);
    if (events.some(({ kind }) => kind === "ask")) this.heldUntil = 0;
    if (!others.length || state.tick < this.heldUntil) return false;
    if (occupied(state, you)) this.busyAt = state.tick;
    const apart = state.threads.some(({ parent, audience }) => parent && sees(you, audience));
    const free = state.tick - this.busyAt > (apart ? AT_REST : 0);
    // A line waits for its hearer, and a question's time limit does not.
    const hurried = (role: string) => owing(state, role).some(({ until }) => until != null);
    const next = others.find((role) =>
      free ? occupied(state, role) : hurried(role) && !owing(state, you).length,
    );
    if (next) [this.you, this.busyAt] = [next, state.tick];
    return Boolean(next);
  }
}
