/** Things that hold a flame. The prop's colour is the flame's. */

import type { Vector3 } from "three";
import { between } from "../chance";
import { type Kit, point, round, type Shape, turned } from "./kit";

const FLAME = "#ff8a30";
const IRON = { colour: "#3a2c26" };

export const brazier: Shape = {
  size: [0.9, 0.9, 1.2],
  colour: FLAME,
  fires: [{ at: point(0, 1.12, 0), size: 0.95 }],
  build(kit) {
    const bowl = turned([0.04, 0.86, 0.22, 0.92, 0.38, 1.06, 0.41, 1.16, 0.46, 1.2, 0.38, 1.18]);
    kit.add(bowl, { colour: "#5c4028" });
    kit.add(turned([0.38, 1.16, 0.2, 1.21, 0, 1.23], 8), { glow: 1, flat: true });
    kit.add(turned([0.15, 0.5, 0.18, 0.53, 0.15, 0.56], 10), IRON);
    for (let n = 0; n < 3; n++) {
      const leg = [0.42, 0.3, 0.15, 0.2, 0.36].map((radius, k) =>
        round(radius, 0.5 + n * 2.094, [0, 0.14, 0.5, 0.8, 1.05][k] ?? 0),
      );
      kit.limb(leg, 0.035, 0.025, IRON);
    }
  },
};

export const torch: Shape = {
  size: [0.25, 0.25, 2],
  colour: FLAME,
  fires: [{ at: point(0, 1.95, 0), size: 0.5 }],
  build(kit) {
    kit.add(turned([0.12, 0, 0.035, 0.1, 0.025, 1.7, 0.05, 1.76, 0.06, 1.85, 0.12, 2], 8), IRON);
    kit.add(turned([0.11, 1.98, 0, 2.03], 8), { glow: 1 });
  },
};

export const lantern: Shape = {
  size: [0.6, 0.3, 2.4],
  colour: "#ffb85c",
  trunk: 0.2,
  fires: [{ at: point(-0.42, 1.8, 0), size: 0.22 }],
  build(kit) {
    const crook = [point(0, 0, 0), point(0.03, 1.2, 0), point(0.02, 2.1, 0), point(-0.18, 2.4, 0)];
    kit.limb([...crook, point(-0.4, 2.3, 0), point(-0.42, 2.12, 0)], 0.04, 0.012, IRON);
    const hung = (profile: number[]) => turned(profile, 6).translate(-0.42, 0, 0);
    kit.add(hung([0.07, 1.78, 0.11, 2.02]), { glow: 1.3, flat: true });
    kit.add(hung([0.15, 2.01, 0.04, 2.1, 0, 2.16]), { ...IRON, flat: true });
    kit.add(hung([0, 1.72, 0.09, 1.76, 0.08, 1.79]), { ...IRON, flat: true });
  },
};

/** Its flame is only a shape. One fire lights, and haloes, a whole cluster. */
function candle(kit: Kit, { x, y, z }: Vector3, height: number): void {
  const wax = turned([0.03, 0, 0.026, height, 0, height], 6).translate(x, y, z);
  kit.add(wax, { colour: "#f2e4c4", glow: 0.35 });
  const flame = turned([0, 0, 0.02, 0.035, 0, 0.12], 5).translate(x, y + height, z);
  kit.add(flame, { glow: 2.5 });
}

export const candles: Shape = {
  size: [0.8, 0.8, 0.7],
  colour: "#ffb85c",
  kind: "floor",
  variants: 3,
  fires: [{ at: point(0, 0.56, 0), size: 0.1 }],
  build(kit, random) {
    candle(kit, point(0, 0, 0), 0.56);
    for (let n = 1; n < 10; n++)
      candle(kit, round(0.12 * Math.sqrt(n), n * 2.4, 0), between(random, 0.1, 0.55 - n * 0.03));
  },
};

/** Its place is its lowest point, so give it a height. */
export const chandelier: Shape = {
  size: [2, 2, 6],
  colour: "#ffb85c",
  kind: "floor",
  fires: [{ at: point(0, 0.62, 0), size: 0.14 }],
  build(kit) {
    const gilt = { colour: "#a8742c", glow: 0.25 };
    kit.add(
      turned([0, 0, 0.12, 0.16, 0.04, 0.3, 0.02, 1.5, 0.08, 1.6, 0.012, 1.7, 0.012, 6], 6),
      gilt,
    );
    for (const [count, out, y] of [
      [12, 0.95, 0.45],
      [6, 0.5, 0.95],
    ] as const) {
      for (let n = 0; n < count; n++) {
        const angle = (n / count) * 2 * Math.PI;
        const arm = [round(0, 0, y - 0.1), round(out * 0.7, angle, y - 0.25), round(out, angle, y)];
        kit.limb(arm, 0.02, 0.016, gilt, 3);
        candle(kit, round(out, angle, y), 0.2);
      }
    }
  },
};
