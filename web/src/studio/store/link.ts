/** The socket to the studio's server. It comes back by itself when it is lost. */

import {
  CROWDED,
  type Done,
  type Failed,
  SHUT_OUT,
  type StudioNews,
  type StudioRequest,
} from "../../generated/protocol";
import { useStudio } from "./state";

const RETRY_MS = 1000;
const BARRED: Record<number, string> = {
  [SHUT_OUT]: "This link no longer works. Ask your teacher for your new one.",
  [CROWDED]: "This movie is open in too many tabs. Close one.",
};

/** The server said no, or with no `failed`, could not be reached. */
export class Failure extends Error {
  constructor(readonly failed?: Failed) {
    super(failed?.reason ?? "The studio is not answering. Is it still running?");
  }
}

type Listener = (news: StudioNews) => void;

const listeners = new Set<Listener>();
const waiting = new Map<number, { resolve(done: Done): void; reject(failure: Failure): void }>();
let socket: WebSocket | null = null;
let lastId = 0;

/** Half of an emoji, as a cut can leave, is not text that the server would read. */
function encode(message: StudioRequest): string {
  return JSON.stringify(message, (_, value) =>
    typeof value === "string" ? value.replace(/\p{Surrogate}/gu, "\ufffd") : value,
  );
}

/** Hears every message from the server, until the function that it returns is called. */
export function listen(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function request(message: StudioRequest): Promise<Done> {
  return new Promise((resolve, reject) => {
    if (socket?.readyState !== WebSocket.OPEN) return reject(new Failure());
    waiting.set(++lastId, { resolve, reject });
    socket.send(encode({ ...message, id: lastId }));
  });
}

/** Sends a request whose answer does not matter. Without a connection it is dropped. */
export function send(message: StudioRequest): void {
  if (socket?.readyState === WebSocket.OPEN) socket.send(encode(message));
}

/** False if it was dropped. */
export function sendSound(frame: Int16Array<ArrayBuffer>): boolean {
  if (socket?.readyState !== WebSocket.OPEN) return false;
  socket.send(frame);
  return true;
}

export function connect(): void {
  socket = new WebSocket(new URL("socket", location.href).href.replace(/^http/, "ws"));
  socket.onmessage = ({ data }) => {
    const news: StudioNews = JSON.parse(data);
    for (const listener of listeners) listener(news);
    if (news.type === "done") waiting.get(news.id)?.resolve(news);
    if (news.type === "failed") waiting.get(news.id)?.reject(new Failure(news));
    if ("id" in news) waiting.delete(news.id);
  };
  socket.onclose = ({ code }) => {
    useStudio.setState({ connected: false, barred: BARRED[code] ?? null });
    for (const { reject } of waiting.values()) reject(new Failure());
    waiting.clear();
    if (code !== SHUT_OUT) setTimeout(connect, RETRY_MS);
  };
}
