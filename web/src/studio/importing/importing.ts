/** Sends a Twine story or a zip to become the open movie, and keeps how that is going. */

import { create } from "zustand";
import {
  MAX_UPLOAD_BYTES,
  type TwineDrop,
  type TwineImported,
  type ZipOpened,
} from "../../generated/protocol";
import { Failure } from "../store/link";
import { takeFiles } from "../store/news";
import { goTo } from "../store/route";
import { endGesture, save } from "../store/saving";
import { useStudio } from "../store/state";
import { remember } from "../store/steps";
import { notify } from "../ui/notices";

export const ENDINGS = [".twee", ".tw", ".twee2", ".tw2", ".html", ".htm"];
/** Files travel as base64, which takes four bytes for three. */
const MOST_BYTES = MAX_UPLOAD_BYTES * 0.7;
const MOST_NAMED = 5;

export type Stage =
  | { is: "asking"; files: File[] }
  | { is: "working" }
  | { is: "refused"; why: string }
  | { is: "done"; report: TwineImported };

export const useImport = create<{ stage: Stage | null }>(() => ({ stage: null }));
export const show = (stage: Stage | null) => useImport.setState({ stage });

export const isStory = (file: File) => ENDINGS.some((it) => file.name.toLowerCase().endsWith(it));
export const isZip = (file: File) => /\.zip$/i.test(file.name);

/** A folder with no movie in it has nothing to lose, so nobody is asked. */
export function offer(files: File[], refusal = ""): void {
  if (!files.length || useImport.getState().stage?.is === "working") return;
  const zips = files.filter(isZip).length;
  if (zips > 1) show({ is: "refused", why: "Open one zip at a time." });
  else if (!zips && !files.some(isStory)) show({ is: "refused", why: refusal });
  else if (!zips && files.reduce((sum, file) => sum + file.size, 0) > MOST_BYTES) {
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

async function posted<T>(address: string, body: BodyInit): Promise<T> {
  if (!(await save())) throw new Error("That must wait until your last edit is saved.");
  endGesture();
  const response = await fetch(address, { method: "POST", body }).catch(() => null);
  if (!response?.ok) throw new Error((await response?.text()) ?? new Failure().message);
  return response.json();
}

function arrive({ files, change }: TwineImported | ZipOpened, label: string): void {
  goTo({ page: "story" });
  takeFiles(files);
  if (change) remember(label, change);
}

async function importStory(files: File[]): Promise<void> {
  const drop: TwineDrop = { files: Object.fromEntries(await Promise.all(files.map(base64))) };
  const report = await posted<TwineImported>("twine", JSON.stringify(drop));
  arrive(report, `Import ${report.title}`);
  show({ is: "done", report });
}

async function openZip(zip: File): Promise<void> {
  const opened = await posted<ZipOpened>("zip", zip);
  arrive(opened, `Open ${zip.name}`);
  show(null);
  const { left_out: left } = opened;
  const more = left.length > MOST_NAMED ? ` and ${left.length - MOST_NAMED} more` : "";
  const lost = ` Left out, as no part of a movie: ${left.slice(0, MOST_NAMED).join(", ")}${more}.`;
  notify(`Opened ${zip.name}.${left.length ? lost : ""}`);
}

export async function send(files: File[]): Promise<void> {
  show({ is: "working" });
  const zip = files.find(isZip);
  try {
    await (zip ? openZip(zip) : importStory(files));
  } catch (fault) {
    show({ is: "refused", why: (fault as Error).message });
  }
}
