/** What to tell a visitor when the server closes their connection for good. */

import {
  CLOSE_BARRED,
  CLOSE_FULL,
  CLOSE_MALFORMED,
  CLOSE_NO_ROOM,
  CLOSE_REPLACED,
  CLOSE_UNREADABLE,
} from "../generated/protocol";
import type { FinalCode } from "./connection";
import { showHalt } from "./halt";

/** `trouble` is what the server last said was wrong. */
export function bidFarewell(
  code: FinalCode,
  trouble: string | null,
  forgetTicket = () => {},
): void {
  const reload = () => location.reload();
  switch (code) {
    case CLOSE_NO_ROOM:
      showHalt("This room has closed", "The showing is over, or the link is not quite right.", {
        "Open a new room": () => location.assign("/"),
      });
      break;
    case CLOSE_UNREADABLE:
      showHalt("This cannot be opened", trouble ?? "Its journal is damaged.", {
        "Open a new room": () => location.assign("/"),
      });
      break;
    case CLOSE_BARRED:
      showHalt("This room is closed to you", "The host has removed you, or is letting nobody in.", {
        "Try again": reload,
      });
      break;
    case CLOSE_REPLACED:
      showHalt("Playing in another window", "You opened this room somewhere else.", {
        "Play here instead": reload,
        "Join as someone else": () => {
          forgetTicket();
          reload();
        },
      });
      break;
    case CLOSE_FULL:
      showHalt("The room is too busy", "It is full, or this page sent it too much at once.", {
        "Try again": reload,
      });
      break;
    case CLOSE_MALFORMED:
      showHalt("The room did not understand", "This page may be out of date.", { Reload: reload });
  }
}
