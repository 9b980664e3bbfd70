/** All that the page knows of the movie. Read it with `useStudio`, and change it through a Spot. */

import { create } from "zustand";
import type {
  Asset,
  Difference,
  Document,
  Fault,
  Footfall,
  Lights,
  Opened,
  Outline,
  Playtest,
  Programme,
  Restart,
  Status,
  Way,
} from "../../generated/protocol";
import type { Fields } from "./data";

/** An edit that the server has yet to save. With neither `data` nor `text`, the file is deleted. */
export interface Draft {
  base: string | null;
  data?: Fields;
  text?: string;
}

export interface Trouble {
  cause: "conflict" | "disk" | "refused";
  reason: string;
  conflicts: Difference[];
}

export interface Studio {
  connected: boolean;
  /** Why the server closed the connection, if it said. */
  barred: string | null;
  /** What stays the same while the page is open. null until the server has answered. */
  opened: Omit<Opened, "files"> | null;
  documents: Record<string, Document>;
  assets: Record<string, Asset>;
  drafts: Record<string, Draft>;
  /** Why the drafts could not be saved. */
  trouble: Trouble | null;
  outline: Omit<Outline, "ways">;
  faults: Fault[];
  ways: Way[];
  footfall: Footfall | null;
  programme: Programme | null;
  playtest: Playtest | null;
  /** Of the preview. */
  status: Status | null;
  lights: Lights | null;
  /** The luck and first values that every restart of the preview is given. */
  trial: Required<Pick<Restart, "seed" | "variables">>;
}

export const useStudio = create<Studio>(() => ({
  connected: false,
  barred: null,
  opened: null,
  documents: {},
  assets: {},
  drafts: {},
  trouble: null,
  outline: {
    type: "outline",
    manifest: "movie.yaml",
    start: null,
    scenes: {},
    characters: {},
    sets: {},
    names: {},
  },
  faults: [],
  ways: [],
  footfall: null,
  programme: null,
  playtest: null,
  status: null,
  lights: null,
  trial: { seed: 0, variables: {} },
}));

/** A file's data with any unsaved edit in it. undefined if it is missing or does not parse. */
export function dataOf({ drafts, documents }: Studio, file: string): Fields | undefined {
  const draft = drafts[file];
  if (draft && draft.text === undefined) return draft.data;
  return (documents[file]?.data as Fields | null) ?? undefined;
}

/** The address of one of the movie's files. It changes when the file does. */
export function assetUrl(file: string): string {
  const version = useStudio.getState().assets[file]?.version ?? "";
  return `assets/${file.split("/").map(encodeURIComponent).join("/")}?v=${version}`;
}

/** The file that an author means by a name, which may leave out its folders. */
export function findAsset({ assets }: Studio, written: string): string | undefined {
  const tail = `/${written.replaceAll("\\", "/").toLowerCase()}`;
  if (Object.hasOwn(assets, written)) return written;
  return Object.keys(assets).find((file) => `/${file.toLowerCase()}`.endsWith(tail));
}

/** The shortest way to write a file's name that means only that file. */
export function shortName({ assets }: Studio, file: string): string {
  const name = file.slice(file.lastIndexOf("/") + 1);
  const tail = `/${name.toLowerCase()}`;
  const others = Object.keys(assets).filter((other) => other !== file);
  return others.some((other) => `/${other.toLowerCase()}`.endsWith(tail)) ? file : name;
}
