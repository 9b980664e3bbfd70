/** The page's entry: finds or makes a room, and joins it. */

import { showHalt } from "./halt";
import { Replay } from "./house/replay";
import { Visit } from "./visit";
import "./styles/room.css";

async function makeRoom(): Promise<string> {
  const response = await fetch("/rooms", { method: "POST" }).catch(() => null);
  const answer: { room?: string; reason?: string } = await response?.json().catch(() => null);
  if (!answer?.room) throw new Error(answer?.reason ?? "The theatre is not answering.");
  history.replaceState(null, "", `/r/${answer.room}${location.search}${location.hash}`);
  return answer.room;
}

const root = document.querySelector("main") ?? document.body;
const [, named, showing] = /^\/r\/([^/]+)(?:\/replay\/([^/]+))?/.exec(location.pathname) ?? [];

(named ? Promise.resolve(named) : makeRoom()).then(
  (room) => (showing ? new Replay(root, room, showing) : new Visit(root, room)),
  (error: Error) =>
    showHalt("No room could be opened", error.message, { "Try again": () => location.reload() }),
);
