/** A fountain, a throne and a sword. */

import { OctahedronGeometry, SphereGeometry } from "three";
import { point, round, type Shape, turned } from "./kit";
import { slab } from "./masonry";

const WATER = { colour: "#9fdcf0", glow: 0.45 };
const GOLD = { colour: "#d89a3a", glow: 0.35 };

export const fountain: Shape = {
  size: [4, 4, 3.4],
  colour: "#b9b2a4",
  trunk: 0.4,
  build(kit) {
    const basin = [2, 0, 1.9, 0.12, 1.86, 0.48, 2, 0.54, 2, 0.64, 1.7, 0.64, 1.7, 0.4];
    kit.add(turned(basin, 8), { flat: true });
    kit.add(turned([1.72, 0.5, 0, 0.5], 8), WATER);
    const stem = [0.5, 0.4, 0.22, 0.8, 0.3, 1.2, 0.18, 1.55, 0.9, 1.85, 1.05, 2.05, 0.16, 2];
    kit.add(turned([...stem, 0.12, 2.6, 0.5, 2.85, 0.1, 2.85, 0.17, 3.1, 0, 3.4]));
    for (let n = 0; n < 12; n++) {
      const fall = [1.02, 1.2, 1.32].map((out, k) => round(out, n * 0.524, 2.05 - 0.39 * k * k));
      kit.limb(fall, 0.02, 0.008, WATER, 3);
    }
  },
};

export const throne: Shape = {
  size: [1.8, 1.2, 3.6],
  colour: "#34303c",
  build(kit) {
    kit.block([1.5, 0.6, 1.1], [0, 0, 0]);
    for (const x of [-0.72, 0.72]) {
      kit.block([0.26, 1, 1.2], [x, 0, 0], { shade: 1.2 });
      kit.add(new SphereGeometry(0.13, 10, 8).translate(x, 1.1, 0.45), GOLD);
    }
    // The back is a fan of spires.
    for (let n = -4; n <= 4; n++) {
      const height = 3.6 - 0.36 * Math.abs(n);
      const spire = (half: number, depth: number) =>
        slab(
          [
            [-half, 0],
            [half, 0],
            [half * 1.3, height - 0.6],
            [0, height],
            [-half * 1.3, height - 0.6],
          ],
          depth,
        )
          .rotateZ(-n * 0.045)
          .translate(n * 0.13, 0, -0.5);
      kit.add(spire(0.085, 0.2 - 0.02 * Math.abs(n)), { shade: n % 2 ? 0.7 : 1.1 });
      if (n % 2 === 0) kit.add(spire(0.012, 0.23), GOLD);
    }
  },
};

/** It lies flat, and points to the right. */
export const sword: Shape = {
  size: [1.1, 0.28, 0.1],
  colour: "#d5dbe4",
  kind: "floor",
  build(kit) {
    const blade = turned([0.05, -0.3, 0.04, 0.4, 0, 0.55], 4).rotateZ(-Math.PI / 2);
    kit.add(blade.scale(1, 0.6, 1).translate(0, 0.05, 0), { flat: true });
    kit.block([0.04, 0.05, 0.28], [-0.31, 0.025, 0], GOLD);
    kit.limb([point(-0.5, 0.05, 0), point(-0.32, 0.05, 0)], 0.02, 0.02, { colour: "#3a2620" });
    kit.add(new OctahedronGeometry(0.05).translate(-0.5, 0.05, 0), GOLD);
  },
};
