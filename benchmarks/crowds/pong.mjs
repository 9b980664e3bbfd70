// Pong in Colyseus: 30 ticks a second, two bats, a ball and a score, patched to both players.
// It has no journal, and no clock for each player.

import { Room, Server } from "@colyseus/core";
import { schema } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const FIELDS = ["tick", "x", "y", "west", "east", "aqua", "amber"];
const State = schema(Object.fromEntries(FIELDS.map((field) => [field, "number"])));

class Pong extends Room {
  maxClients = 2;
  patchRate = 1000 / 30;
  held = { west: new Set(), east: new Set() };

  onCreate() {
    this.state = Object.assign(new State(), Object.fromEntries(FIELDS.map((field) => [field, 0])));
    this.serve();
    this.onMessage("act", (client, { kind, key, down }) => {
      const held = this.held[this.clients.indexOf(client) ? "east" : "west"];
      if (kind === "key") down ? held.add(key) : held.delete(key);
    });
    this.setSimulationInterval(() => this.step(), 1000 / 30);
  }

  serve() {
    this.state.x = this.state.y = 0;
    [this.dx, this.dy] = [Math.random() < 0.5 ? 11 : -11, Math.random() * 8 - 4];
  }

  step() {
    const { state } = this;
    state.tick += 1;
    for (const [side, held] of Object.entries(this.held)) {
      state[side] = Math.max(-220, Math.min(220, state[side] + 10 * (held.has("up") - held.has("down"))));
    }
    state.x += this.dx;
    state.y += this.dy;
    const bat = state.x < 0 ? state.west : state.east;
    if (Math.abs(state.y) > 260) this.dy = -Math.sign(state.y) * Math.abs(this.dy);
    if (Math.abs(Math.abs(state.x) - 430) < 19 && Math.abs(state.y - bat) < 60) {
      [this.dx, this.dy] = [-Math.sign(state.x) * Math.min(24, Math.abs(this.dx) + 1), (state.y - bat) / 6];
    } else if (Math.abs(state.x) > 470) {
      state[state.x < 0 ? "amber" : "aqua"] += 1;
      this.serve();
    }
  }
}

const server = new Server({ transport: new WebSocketTransport(), greet: false });
server.define("pong", Pong);
await server.listen(0, "127.0.0.1");
console.log(`http://127.0.0.1:${server.transport.server.address().port}/`);
