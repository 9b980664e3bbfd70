/**
 * An edit shows at once as a draft, and is kept, in the browser's storage too, until the server has
 * saved it. Edits made in one go are one step of undo, and so is a run of edits in one `gesture`.
 */

import { Failure, request } from "./link";
import { type Draft, useStudio } from "./state";
import { remember, useSteps } from "./steps";

const SAVE_MS = 20;
const RETRY_MS = 5000;
/** A gesture that pauses for longer is over. */
const GESTURE_MS = 1500;

let timer: ReturnType<typeof setTimeout> | undefined;
/** The timer is a long one, as a class's server asks, to make fewer saves of a gesture. */
let gathering = false;
let saving: Promise<void> | null = null;
/** What the drafts not yet sent are called, and whether they continue the last step. */
let unsent: { label: string; continues: boolean } | null = null;
let gesture: { name: string; time: number } | null = null;

const storageKey = (file = "") => `draft ${useStudio.getState().opened?.identity} ${file}`;

function setDraft(file: string, draft: Draft | null): void {
  useStudio.setState(({ drafts: { [file]: _, ...others } }) => ({
    drafts: draft ? { ...others, [file]: draft } : others,
  }));
  try {
    if (draft) localStorage.setItem(storageKey(file), JSON.stringify(draft));
    else localStorage.removeItem(storageKey(file));
  } catch {
    // Storage is full or turned off. The draft still lasts as long as the page.
  }
}

export function draft(file: string, content: Omit<Draft, "base">, label: string, name = ""): void {
  const time = performance.now();
  const continues = gesture?.name === name && time - gesture.time < GESTURE_MS;
  // What has mounted up is a step of undo of its own.
  if (gathering && !continues) void saveOnce();
  const { drafts, documents, opened } = useStudio.getState();
  const earlier = drafts[file];
  setDraft(file, { base: earlier ? earlier.base : (documents[file]?.version ?? null), ...content });
  unsent ??= { label, continues };
  gesture = name ? { name, time } : null;
  if (timer !== undefined) return;
  const wait = continues ? 1000 * (opened?.gather_seconds ?? 0) : 0;
  gathering = wait > 0;
  timer = gathering ? setTimeout(saveOnce, wait) : setTimeout(save, SAVE_MS);
}

/** Lets the gesture of this name continue the edit that was just made. */
export function continueAs(name: string): void {
  gesture = { name, time: performance.now() };
}

export function endGesture(): void {
  gesture = null;
}

/** It resolves to whether there was anything to send. */
async function saveOnce(): Promise<boolean> {
  clearTimeout(timer);
  timer = undefined;
  gathering = false;
  while (saving) await saving;
  if (!Object.keys(useStudio.getState().drafts).length) return false;
  saving = sendDrafts().finally(() => {
    saving = null;
  });
  await saving;
  return true;
}

/** Saves every draft. It resolves to whether none is left. */
export async function save(): Promise<boolean> {
  if (!(await saveOnce())) return true;
  const { trouble, connected } = useStudio.getState();
  return connected && !trouble && save();
}

async function sendDrafts(): Promise<void> {
  const files = useStudio.getState().drafts;
  const { label, continues } = unsent ?? { label: "Edit", continues: false };
  const amend = continues ? useSteps.getState().done.at(-1)?.changes.at(-1) : undefined;
  unsent = null;
  try {
    const done = await request({ type: "save", label, files, amend });
    if (done.change) remember(label, done.change, continues);
    else endGesture();
    for (const [file, sent] of Object.entries(files)) {
      const now = useStudio.getState().drafts[file];
      const base = done.files?.documents[file]?.version ?? null;
      setDraft(file, !now || now === sent ? null : { ...now, base });
    }
    useStudio.setState({ trouble: null });
  } catch (failure) {
    if (!(failure instanceof Failure)) throw failure;
    unsent = { label, continues };
    const { failed } = failure;
    useStudio.setState({ trouble: failed ? { conflicts: [], ...failed } : null });
    if (failed?.cause === "disk") timer ??= setTimeout(save, RETRY_MS);
  }
}

/** A school's browser may block storage, and then even to name it is an error. */
function stored(): [string, string][] {
  try {
    return Object.entries(localStorage);
  } catch {
    return [];
  }
}

/** Takes up the drafts that a closed page left unsaved, and saves all that are waiting. */
export function resume(): Promise<boolean> {
  for (const [key, kept] of stored()) {
    const file = key.slice(storageKey().length);
    if (key === storageKey(file) && !useStudio.getState().drafts[file]) {
      setDraft(file, JSON.parse(kept));
    }
  }
  return save();
}

/** Ends a conflict by saving over the other version, which stays in the history. */
export function keepMine(files: string[]): Promise<boolean> {
  const { drafts, documents } = useStudio.getState();
  for (const file of files) {
    setDraft(file, { ...drafts[file], base: documents[file]?.version ?? null });
  }
  unsent = { label: "Keep my version", continues: false };
  return save();
}

export function discard(files: string[]): Promise<boolean> {
  for (const file of files) setDraft(file, null);
  useStudio.setState({ trouble: null });
  unsent = null;
  return save();
}
