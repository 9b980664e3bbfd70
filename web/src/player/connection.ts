/** The socket to a room. It comes back by itself unless the server closed it for good. */

import {
  type Body,
  CLOSE_BARRED,
  CLOSE_FULL,
  CLOSE_MALFORMED,
  CLOSE_NO_ROOM,
  CLOSE_REPLACED,
  CLOSE_UNREADABLE,
  type ClientMessage,
  type Hello,
  type ServerMessage,
} from "../generated/protocol";
import type { Frame } from "./microphone/capture";

const FINAL_CODES = [
  CLOSE_MALFORMED,
  CLOSE_NO_ROOM,
  CLOSE_REPLACED,
  CLOSE_FULL,
  CLOSE_BARRED,
  CLOSE_UNREADABLE,
] as const;
export type FinalCode = (typeof FINAL_CODES)[number];

/** About a second of sound. */
const MOST_UNSENT_BYTES = 32_000;
/** A few pictures' joints. They give way long before sound does. */
const MOST_BYTES_BEFORE_JOINTS = 4000;

/** One of several servers sends a pulse each second. After this many checks with none, it has hung. */
const [PULSE_CHECK_MS, MOST_SILENT_CHECKS] = [500, 5];

export interface Listener {
  hello(): Omit<Hello, "type">;
  receive(message: ServerMessage): void;
  dropped(): void;
  closed(code: FinalCode): void;
}

/** Milliseconds before a retry. `chance`, from 0 to 1, keeps a class from all calling at once. */
export function backoff(failures: number, chance: number): number {
  return Math.min(4000, 250 * 2 ** failures) * (0.75 + chance / 2);
}

export class Connection {
  private socket: WebSocket | null = null;
  private welcomed = false;
  private failures = 0;
  private retry: number | undefined;
  /** null until the server is known to send pulses. */
  private silences: number | null = null;

  constructor(
    private readonly path: string,
    private readonly listener: Listener,
  ) {
    const hurry = () => this.retry !== undefined && !document.hidden && this.open();
    addEventListener("online", hurry);
    document.addEventListener("visibilitychange", hurry);
    setInterval(() => this.checkPulse(), PULSE_CHECK_MS);
    this.open();
  }

  /** What is sent while the line is down is lost, as the moment that it answered has passed. */
  send(message: ClientMessage): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  /** Sound that would have to wait is dropped, and then this gives false. */
  sendSound(frame: Frame): boolean {
    const { socket } = this;
    if (!this.welcomed || socket?.readyState !== WebSocket.OPEN) return false;
    if (socket.bufferedAmount > MOST_UNSENT_BYTES) return false;
    socket.send(frame);
    return true;
  }

  /** Joints that would have to wait are dropped, as newer ones are on their way. */
  sendBody(body: Body): void {
    const clear = this.socket && this.socket.bufferedAmount <= MOST_BYTES_BEFORE_JOINTS;
    if (this.welcomed && clear) this.send(body);
  }

  /** Connects afresh, in place of any socket that is open. */
  open(): void {
    clearTimeout(this.retry);
    this.retry = undefined;
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${this.path}/socket`);
    this.socket = socket;
    this.welcomed = false;
    this.silences &&= 0;
    socket.onopen = () => this.send({ type: "hello", ...this.listener.hello() });
    socket.onmessage = ({ data }) => {
      const message: ServerMessage = JSON.parse(data);
      if (message.type === "pulse" || this.silences) this.silences = 0;
      if (message.type === "welcome") [this.failures, this.welcomed] = [0, true];
      this.listener.receive(message);
    };
    socket.onclose = ({ code }) => {
      const final = FINAL_CODES.find((known) => known === code);
      this.socket = null;
      if (final) return this.listener.closed(final);
      this.listener.dropped();
      this.retry = setTimeout(() => this.open(), backoff(this.failures++, Math.random()));
    };
  }

  /** Checks are counted, and not seconds, so that a busy page does not blame the server. */
  private checkPulse(): void {
    if (this.silences === null || !this.socket || ++this.silences <= MOST_SILENT_CHECKS) return;
    this.listener.dropped();
    this.open();
  }
}
