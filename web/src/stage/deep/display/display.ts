/** What kind of screen the 3D picture is made for. */

export const STEREO = ["off", "half", "full", "anaglyph"] as const;

export interface Display {
  /** `half` and `full` are side by side. With `half`, each eye's picture is squeezed to fit. */
  stereo: (typeof STEREO)[number];
  /** Millimetres between the eyes. */
  eyes: number;
  /** Each eye is given the other's picture. */
  swap: boolean;
  /** Degrees of a curved screen, or 0 for a flat one. */
  arc: number;
  /** Where the canvas hangs if it is for both eyes, and the stage only for the left. */
  wall?: HTMLElement;
}

export const PLAIN: Display = { stereo: "off", eyes: 64, swap: false, arc: 0 };

export const WIDEST_EYES = 128;
export const [LEAST_ARC, MOST_ARC] = [60, 270];

export const sideBySide = ({ stereo }: Display) => stereo === "half" || stereo === "full";
