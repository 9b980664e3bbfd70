/** The quiet buttons in the corner, and the settings and transcript that they open. */

import { capitalised, hasDepth } from "../stage/cast";
import { button, el } from "../stage/dom";
import { CHANNELS } from "../stage/sound/mixer";
import { HEARINGS } from "../stage/sound/panner";
import type { Stage } from "../stage/stage";
import { type Settings, saveSettings } from "./settings";
import { sheet, tool } from "./sheet";

const SLIDERS = "M4 7h8M16 7h4M14 4.500v5M4 17h4M12 17h8M10 14.500v5";
const LINES = "M5 6h14M5 10h14M5 14h14M5 18h8";
const CORNERS = "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5";

export interface MenuOptions {
  /** The options of the microphone, the camera and the perception filter. */
  devices: HTMLElement[];
  /** Nobody plays here. */
  watching?: boolean;
  /** These three are a room's. */
  invitation?: HTMLElement;
  paceChanged?(): void;
  leaveRole?(): void;
}

export class Menu {
  readonly element: HTMLElement;
  private readonly leave: HTMLElement;
  private readonly company = el("p", "company");

  constructor(
    private readonly stage: Stage,
    private readonly settings: Settings,
    { invitation, watching, devices, paceChanged, leaveRole }: MenuOptions,
  ) {
    const pace = el("input", { type: "checkbox" });
    pace.checked = this.settings.manual;
    pace.addEventListener("change", () => {
      this.settings.manual = pace.checked;
      saveSettings(this.settings);
      paceChanged?.();
    });
    const giveUp = () => {
      preferences.close();
      leaveRole?.();
    };
    this.leave = button("plain", giveUp, "Give up my role and watch");
    const display = el("div");
    if (hasDepth(stage.showing.programme)) {
      import("./display/display-settings").then(
        ({ displaySettings }) => display.replaceWith(...displaySettings(stage)),
        () => {},
      );
    }
    display.hidden = true;
    const preferences = sheet(
      "Settings",
      ...(watching
        ? []
        : [
            el("label", "setting", "Wait for my click", pace),
            el("p", "aside", "Each line stays until you click it, or press Space or Enter."),
          ]),
      ...(stage.mixer ? [...CHANNELS.map((channel) => this.slider(channel)), this.hearing()] : []),
      display,
      ...devices,
      ...(invitation ? [invitation, this.company, this.leave] : []),
    );
    const said = el(
      "div",
      { class: "said", tabindex: "0", role: "group", "aria-label": "What has been said" },
      stage.transcript.element,
    );
    said.lang = stage.showing.programme.language;
    const transcript = sheet("Transcript", said);
    const readBack = () => {
      transcript.showModal();
      said.scrollTop = said.scrollHeight;
    };
    this.element = el(
      "div",
      { class: "menu", lang: "en" },
      tool("Transcript", LINES, readBack),
      document.fullscreenEnabled && tool("Full screen", CORNERS, toggleFullScreen),
      tool("Settings", SLIDERS, () => preferences.showModal()),
      preferences,
      transcript,
    );
  }

  update(playing: boolean, company: string): void {
    this.leave.hidden = !playing;
    this.company.textContent = company;
  }

  private hearing(): HTMLElement {
    const { stage, settings } = this;
    const asked = new URLSearchParams(location.search).get("sound");
    const options = HEARINGS.map((value) => el("option", { value }, capitalised(value)));
    const menu = el("select", {}, ...options);
    const hearing = HEARINGS.find((one) => one === asked) ?? settings.hearing;
    menu.value = hearing;
    stage.mixer?.setHearing(hearing);
    menu.addEventListener("change", () => {
      settings.hearing = HEARINGS[menu.selectedIndex] ?? hearing;
      stage.mixer?.setHearing(settings.hearing);
      saveSettings(settings);
    });
    return el("label", "setting", "Sound for", menu);
  }

  private slider(channel: (typeof CHANNELS)[number]): HTMLElement {
    const slider = el("input", { type: "range", min: "0", max: "1", step: "0.05" });
    slider.valueAsNumber = this.settings[channel];
    this.stage.mixer?.setVolume(channel, this.settings[channel]);
    slider.addEventListener("input", () => {
      this.settings[channel] = slider.valueAsNumber;
      this.stage.mixer?.setVolume(channel, slider.valueAsNumber);
      saveSettings(this.settings);
    });
    return el("label", "setting", capitalised(channel), slider);
  }
}

function toggleFullScreen(): void {
  const change = document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen();
  change.catch(() => {});
}
