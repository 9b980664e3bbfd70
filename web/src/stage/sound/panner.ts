/** Makes one sound come from where its source stands. */

import type { Bearing } from "../view";

export const HEARINGS = ["speakers", "headphones", "mono"] as const;
export type Hearing = (typeof HEARINGS)[number];

/** Radians. Speech stays in front and in both ears, wherever its speaker is. */
const WIDEST_SPEECH = 0.8;
/** The least gain that distance leaves. */
const [FAINTEST_SPEECH, FAINTEST_EFFECT] = [0.8, 0.35];
/** Seconds: quick enough for a cut, and slow enough not to click. */
const GLIDE = 0.06;

export class Panner {
  readonly input: GainNode;
  private readonly node: PannerNode;
  private placed = false;

  constructor(
    output: AudioNode,
    private readonly locate: () => Bearing,
    private readonly speech: boolean,
  ) {
    this.input = new GainNode(output.context);
    this.node = new PannerNode(output.context, { channelCount: 1 });
    this.input.connect(this.node).connect(output);
  }

  follow(hearing: Hearing): void {
    const { input, node, speech } = this;
    const [bearing, range] = hearing === "mono" ? [0, 1] : this.locate();
    const widest = speech ? WIDEST_SPEECH : Math.PI;
    const azimuth = Math.max(-widest, Math.min(widest, bearing));
    const [x, z] = [Math.sin(azimuth), -Math.cos(azimuth)];
    const near = Math.max(speech ? FAINTEST_SPEECH : FAINTEST_EFFECT, Math.min(1, range ** -0.5));
    const model = hearing === "headphones" ? "HRTF" : "equalpower";
    // The nearer loudspeaker plays it as loud as it was recorded, and so never clips.
    const louder = model === "HRTF" ? 1 : Math.cos(Math.PI / 4 - Math.asin(Math.abs(x)) / 2);
    const move = (param: AudioParam, to: number) => {
      if (this.placed) param.setTargetAtTime(to, node.context.currentTime, GLIDE);
      else param.value = to;
    };
    if (node.panningModel !== model) node.panningModel = model;
    move(node.positionX, x);
    move(node.positionZ, z);
    move(input.gain, near / louder);
    this.placed = true;
  }
}
