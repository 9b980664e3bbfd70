// Two bots for each room, as clients of Footlights or Colyseus. It prints "ready" once all play.
// In pong and the duel each sends what a page does: its clock on every tick, and a key now and then.
// At the ball each presses a move every four seconds. A room first hurries through up to `lines` lines.

import { Client } from "colyseus.js";
import WebSocket from "ws";

const [kind, address, count, lines] = process.argv.slice(2);
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const pick = (options) => options[Math.floor(Math.random() * options.length)];

function keepTime(act, now) {
  let held = null;
  setInterval(() => {
    const time = now();
    if (time === null) return;
    act({ kind: "clock", time });
    if (Math.random() > 0.1) return;
    const key = held ?? pick(["up", "down"]);
    act({ kind: "key", key, down: !held, time });
    held = held ? null : key;
  }, 1000 / 30);
}

let hurrying = 0;

function visit(room, seat, hurry) {
  if (hurry) hurrying++;
  const socket = new WebSocket(`ws://${address}/r/${room}/socket`);
  const send = (message) => socket.send(JSON.stringify(message));
  const act = (input) => send({ type: "act", input });
  let [role, heard, steering, moves] = [null, null, kind === "pong", null];
  socket.on("open", () => send({ type: "hello" }));
  socket.on("close", (code) => {
    console.error(`A bot was cut off, with ${code}.`);
    process.exit(1);
  });
  keepTime(act, () => (steering && heard ? Math.floor(heard.tick + (Date.now() - heard.at) * 0.03) : null));
  setInterval(() => moves && send({ type: "step", move: pick(moves) }), 4000);
  socket.on("message", (data) => {
    const message = JSON.parse(data);
    if (message.type === "welcome") send({ type: "take", role: (role = message.programme.roles[seat]) });
    if (message.type === "lobby" && message.phase !== "playing") {
      heard = null;
      if (seat === 0 && message.chairs.every(({ state }) => state === "taken")) send({ type: "start" });
    }
    if (message.type !== "events") return;
    heard = { tick: message.tick, at: Date.now() };
    for (const event of message.events) {
      if (event.kind === "scene") [steering, moves] = [kind === "pong" || event.scene === "duel", null];
      if (event.kind === "dance" && event.player === role) moves = event.moves;
      if (!hurry) continue;
      if (event.kind === "dance") send({ type: "finish" });
      if (event.kind === "end") [hurry, hurrying] = [0, hurrying - 1];
      if (event.kind !== "line") continue;
      act({ kind: "advance", line: event.line });
      if (event.text.startsWith("The gate waits")) act({ kind: "gesture", gesture: "bow" });
      if (--hurry === 0) hurrying--;
    }
    for (const { kind, ask, deciders, voted, choices } of message.events) {
      if (kind !== "ask" || !deciders.includes(role) || voted.includes(role) || !choices.length) continue;
      const { name, label } = pick(choices);
      const answer = pick([{ kind: "choose", choice: name, ask }, { kind: "words", text: `Well, ${label}` }]);
      setTimeout(() => act(answer), hurry ? 0 : 1000 + Math.random() * 3000);
    }
  });
}

async function footlights() {
  const { room } = await (await fetch(`http://${address}/rooms`, { method: "POST" })).json();
  const hurry = Math.floor(Math.random() * lines);
  for (const seat of [0, 1]) visit(room, seat, hurry);
}

async function colyseus() {
  const first = await new Client(`ws://${address}`).create("pong");
  for (const room of [first, await new Client(`ws://${address}`).joinById(first.roomId)]) {
    keepTime((input) => room.send("act", input), () => room.state.tick ?? null);
  }
}

// They come over some time, so that rooms are not in step.
for (let n = 0; n < count; n++) {
  await Promise.all([kind === "colyseus" ? colyseus() : footlights(), pause((lines > 0 ? 60_000 : 20_000) / count)]);
}
while (hurrying > count / 20) await pause(500);
console.log("ready");
