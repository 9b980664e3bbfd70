/** What export/html packs beside a translated movie, and the addresses of its files. */

import type { Programme } from "../generated/protocol";
import type { Language } from "../rules/wording/language";
import type { AssetUrl } from "../stage/view";
import { type PackedClip, unpackClip } from "./clips";

export interface Pack {
  /** Changes whenever the movie does. */
  edition: string;
  programme: Programme;
  /** Left out if no scene takes words. */
  language: Language;
  /** By the names that the stage asks for. */
  clips: Record<string, PackedClip>;
  rigs: Record<string, unknown>;
  /** The beats of each move of a dance, and the beats a minute of the music. */
  beats: Record<string, number>;
  tempos: Record<string, number>;
  /** For files that lie beside the page, and not in it. */
  beside: Record<string, string>;
}

const json = (data: unknown) => URL.createObjectURL(new Blob([JSON.stringify(data)]));

function embedded({ dataset: { type }, text }: HTMLScriptElement): string {
  // At a data address, a picture's own scripts could never reach this page.
  if (type === "image/svg+xml") return `data:${type};base64,${text}`;
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let n = 0; n < bytes.length; n++) bytes[n] = letters.charCodeAt(n);
  return URL.createObjectURL(new Blob([bytes], { type }));
}

/** Each file is unpacked when it is first asked for. */
export function addresses({ clips, rigs, beside }: Pack): AssetUrl {
  const files = new Map<string, string | (() => string)>(Object.entries(beside));
  for (const [name, clip] of Object.entries(clips)) files.set(name, () => json(unpackClip(clip)));
  for (const [name, rig] of Object.entries(rigs)) files.set(name, () => json(rig));
  for (const script of document.querySelectorAll<HTMLScriptElement>("script[data-file]")) {
    files.set(script.dataset.file ?? "", () => embedded(script));
  }
  return (file) => {
    const found = files.get(file) ?? "data:,";
    const address = typeof found === "string" ? found : found();
    files.set(file, address);
    return address;
  };
}
