/** Sends a Twine story to become the open movie, and keeps how that is going. */

import { create } from "zustand";
import { MAX_UPLOAD_BYTES, type TwineDrop, type TwineImported } from "../../generated/protocol";
import { Failure } from "../store/link";
import { takeFiles } from "../store/news";
import { goTo } from "../store/route";
import { endGesture, save } from "../store/saving";
import { useStudio } from "../store/state";
import { remember } from "../store/steps";

export const ENDINGS = [".twee", ".tw", ".twee2", ".tw2", ".html", ".htm"];
/** Files travel as base64, which takes four bytes for three. */
const MOST_BYTES = MAX_UPLOAD_BYTES * 0.7;

export type Stage =
  | { is: "asking"; files: File[] }
  | { is: "working" }
  | { is: "refused"; why: string }
  | { is: "done"; report: TwineImported };

export const useImport = create<{ stage: Stage | null }>(() => ({ stage: null }));
export const show = (stage: Stage | null) => useImport.setState({ stage });

export const isStory = (file: File) => ENDINGS.some((it) => file.name.toLowerCase().endsWith(it));

/** A folder with no movie in it has nothing to lose, so nobody is asked. */
export function offer(files: File[]): void {
  if (!files.length || useImport.getState().stage?.is === "working") return;
  if (!files.some(isStory)) {
    show({ is: "refused", why: "A Twine story's file ends in .twee, .tw or .html." });
  } else if (files.reduce((sum, file) => sum + file.size, 0) > MOST_BYTES) {
    const why = `That is over ${MOST_BYTES / 1e6} MB. Use the command footlights import.`;
    show({ is: "refused", why });
  } else if (Object.keys(useStudio.getState().documents).length) show({ is: "asking", files });
  else void send(files);
}

function base64(file: File): Promise<[string, string]> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve([file.name, String(reader.result).split("base64,").at(1) ?? ""]);
    reader.onerror = () => reject(new Error(`${file.name} cannot be read. Is it a folder?`));
    reader.readAsDataURL(file);
  });
}

async function imported(files: File[]): Promise<TwineImported> {
  if (!(await save())) throw new Error("That must wait until your last edit is saved.");
  endGesture();
  const drop: TwineDrop = { files: Object.fromEntries(await Promise.all(files.map(base64))) };
  const body = JSON.stringify(drop);
  const response = await fetch("twine", { method: "POST", body }).catch(() => null);
  if (!response?.ok) throw new Error((await response?.text()) ?? new Failure().message);
  return response.json();
}

export async function send(files: File[]): Promise<void> {
  show({ is: "working" });
  try {
    const report = await imported(files);
    goTo({ page: "story" });
    takeFiles(report.files);
    if (report.change) remember(`Import ${report.title}`, report.change);
    show({ is: "done", report });
  } catch (fault) {
    show({ is: "refused", why: (fault as Error).message });
  }
}
