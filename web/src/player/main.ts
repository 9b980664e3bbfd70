/** The page's entry: finds or makes a room, and joins it. */

import { showHalt } from "./halt";
import { Visit } from "./visit";
import "./styles/room.css";

async function makeRoom(): Promise<string> {
  const response = await fetch("/rooms", { method: "POST" }).catch(() => null);
  const answer: { room?: string; reason?: string } = await response?.json().catch(() => null);
  if (!answer?.room) throw new Error(answer?.reason ?? "The theatre is not answering.");
  history.replaceState(null, "", `/r/${answer.room}`);
  return answer.room;
}

const root = document.querySelector("main") ?? document.body;
const named = /^\/r\/([^/]+)/.exec(location.pathname)?.[1];

(named ? Promise.resolve(named) : makeRoom()).then(
  (room) => new Visit(root, room),
  (error: Error) =>
    showHalt("No room could be opened", error.message, { "Try again": () => location.reload() }),
);
