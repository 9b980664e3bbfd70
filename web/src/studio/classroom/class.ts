/** The class as the server last told it, and the teacher's requests. */

import { create } from "zustand";
import type { Gallery, Seating } from "../../generated/protocol";
import { notify } from "../ui/notices";

const POLL_MS = 4000;

export const useClass = create(() => ({ gallery: null as Gallery | null, trouble: "" }));

export const pathOf = ({ folder }: Seating) => `pupils/${encodeURIComponent(folder)}`;

/** If it fails, the error's message is a sentence for the teacher. */
export async function ask<T>(address: string, method = "GET", body?: BodyInit): Promise<T> {
  const response = await fetch(address, { method, body }).catch(() => null);
  if (!response) throw new Error("The classroom is not answering. Is it still running?");
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

let asked = 0;

export async function refresh(): Promise<void> {
  const mine = ++asked;
  const news = await ask<Gallery>("gallery").then(
    (gallery) => ({ gallery, trouble: "" }),
    ({ message }) => ({ trouble: message }),
  );
  // An answer that was overtaken could hold a link that has since been replaced.
  if (mine === asked) useClass.setState(news);
}

/** Keeps it fresh while the page is in view, until the function that it returns is called. */
export function follow(): () => void {
  let timer: ReturnType<typeof setTimeout>;
  let wanted = true;
  const poll = async () => {
    if (!document.hidden || !useClass.getState().gallery) await refresh();
    if (wanted) timer = setTimeout(poll, POLL_MS);
  };
  void poll();
  return () => {
    wanted = false;
    clearTimeout(timer);
  };
}

export async function change(address: string, method: string, body?: string): Promise<boolean> {
  try {
    await ask(address, method, body);
    await refresh();
    return true;
  } catch (fault) {
    notify((fault as Error).message);
    return false;
  }
}
