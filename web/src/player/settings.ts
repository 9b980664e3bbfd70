/** A viewer's preferences, kept between visits. */

import { CHANNELS, type Channel } from "../stage/sound/mixer";
import { HEARINGS, type Hearing } from "../stage/sound/panner";
import { recall, remember } from "./storage";

export type Settings = Record<Channel, number> & {
  /** What sounds are placed for. */
  hearing: Hearing;
  /** Lines wait for a click. */
  manual: boolean;
  /** The microphone is heard only while its button or key is held. */
  push: boolean;
  /** The microphone that was picked. */
  device: string | null;
  /** The camera was left on. */
  camera: boolean;
  /** The camera that was picked. */
  lens: string | null;
};

export function loadSettings(): Settings {
  const kept = recall(() => localStorage, "settings") as Partial<Settings> | null;
  const settings = {
    music: 1,
    effects: 1,
    speech: 1,
    hearing: HEARINGS.find((hearing) => hearing === kept?.hearing) ?? HEARINGS[0],
    manual: kept?.manual === true,
    push: kept?.push === true,
    device: typeof kept?.device === "string" ? kept.device : null,
    camera: kept?.camera === true,
    lens: typeof kept?.lens === "string" ? kept.lens : null,
  };
  for (const channel of CHANNELS) {
    const volume = kept?.[channel];
    if (typeof volume === "number" && volume >= 0 && volume <= 1) settings[channel] = volume;
  }
  return settings;
}

export function saveSettings(settings: Settings): void {
  remember(() => localStorage, "settings", settings);
}
