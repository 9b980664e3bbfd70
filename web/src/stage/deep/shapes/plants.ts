/** Trees, and the small plants that are scattered by the hundred and so have few corners. */

import { IcosahedronGeometry, Vector3 } from "three";
import { between, noise, type Random } from "../chance";
import { type Finish, type Kit, point, round, type Shape, sheet } from "./kit";

const TURN = 2 * Math.PI;

const anyWay = (random: Random) => point(random() - 0.5, random() - 0.5, random() - 0.5);

/** Grows a crooked bough and all that forks from it. Returns the twigs' tips. */
function bough(
  kit: Kit,
  random: Random,
  from: Vector3,
  way: Vector3,
  girth: number,
  forks: number,
  bark: Finish,
) {
  const length = way.length();
  const tip = from.clone().add(way);
  const knee = from
    .clone()
    .lerp(tip, 0.5)
    .addScaledVector(anyWay(random), length * 0.26);
  kit.limb([from, knee, tip], girth, girth * (forks ? 0.58 : 0.1), bark, girth > 0.1 ? 7 : 3);
  const tips: Vector3[] = forks < 2 ? [tip] : [];
  const count = forks === 0 ? 0 : forks > 2 ? 3 : 2;
  const start = random() * TURN;
  for (let n = 0; n < count; n++) {
    const next = round(between(random, 0.55, 1), start + (n / count) * TURN, 0.1)
      .addScaledVector(way, 1 / length)
      .setLength(length * between(random, 0.6, 0.82));
    tips.push(...bough(kit, random, tip, next, girth * 0.56, forks - 1, bark));
  }
  return tips;
}

function bareTree(kit: Kit, random: Random, forks: number, bark: Finish = {}): Vector3[] {
  for (let n = 0; n < 5; n++) {
    const angle = n * 1.3 + random();
    kit.limb([point(0, 0.8, 0), round(0.3, angle, 0.2), round(0.9, angle, -0.1)], 0.17, 0.05, bark);
  }
  return bough(kit, random, point(0, -0.2, 0), point(0.2, 2.3, 0), 0.33, forks, bark);
}

export const tree: Shape = {
  size: [6, 6, 6],
  colour: "#3b312b",
  trunk: 0.12,
  variants: 3,
  build: (kit, random) => void bareTree(kit, random, 4),
};

export const willow: Shape = {
  size: [6, 6, 6],
  colour: "#35432f",
  trunk: 0.12,
  variants: 2,
  build(kit, random) {
    for (const tip of bareTree(kit, random, 3)) {
      for (let n = 0; n < 7; n++) {
        const angle = Math.atan2(tip.x, tip.z) + between(random, -1.6, 1.6);
        const [out, drop] = [between(random, 0.2, 0.9), tip.y * between(random, 0.3, 0.75)];
        const leaves: Vector3[] = [];
        for (let along = 0; along < 1; along += 0.17 / drop) {
          const fall = 0.9 * along - (drop + 0.9) * along ** 1.4;
          const at = round(out * Math.sqrt(along), angle, fall).add(tip);
          const side = round(0.04, random() * TURN, 0);
          const end = at
            .clone()
            .addScaledVector(side, 1.5)
            .setY(at.y - 0.3);
          leaves.push(at.clone().add(side), at.clone().sub(side), end);
        }
        kit.triangles(leaves, { leafy: true, shade: 1.5, sway: 0.004 });
      }
    }
  },
};

/** A tree in leaf and in fruit. The prop's colour is the leaves'. */
export const orchard: Shape = {
  size: [6, 6, 6],
  colour: "#3f6a3a",
  trunk: 0.12,
  variants: 2,
  build(kit, random) {
    for (const tip of bareTree(kit, random, 3, { colour: "#3b2c26" })) {
      for (let n = 0; n < 46; n++) {
        const at = anyWay(random)
          .setLength(between(random, 0.15, 0.75))
          .add(tip);
        const leaf = [0, 1, 2].map(() => anyWay(random).setLength(0.19).add(at));
        const shade = between(random, 0.7, 1.2) + 0.6 * (at.y - tip.y);
        kit.triangles(leaf, { leafy: true, shade, sway: 0.002 });
      }
      const { x, y, z } = anyWay(random).add(tip);
      const fruit = new IcosahedronGeometry(0.085).translate(x, y - 0.45, z);
      kit.add(fruit, { colour: "#e0402c", glow: 0.4, sway: 0.002 });
    }
  },
};

export const cypress: Shape = {
  size: [1.5, 1.5, 8],
  colour: "#1c2244",
  variants: 3,
  build(kit, random) {
    const seed = Math.floor(random() * 99);
    const flame = (around: number, up: number) => {
      const swell = Math.sin(Math.PI * up ** 0.6) ** 0.85;
      const tuft = 0.72 + 0.5 * noise((around + up) * 5, up * 15 + seed * 5, 5);
      const at = round(0.68 * swell * tuft, around * TURN, 0.35 + 7.65 * up);
      return at.setX(at.x + 0.22 * up * up * Math.sin(up * 5 + seed));
    };
    const finish = { sway: 0.0015, shade: (p: Vector3) => 0.6 + p.y * 0.09 };
    kit.limb([point(0, -0.3, 0), point(0, 1, 0)], 0.14, 0.1, { shade: 0.5 });
    kit.add(sheet(9, 22, flame), finish);
    for (let n = 0; n < 70; n++) {
      const [around, up] = [random(), between(random, 0.06, 0.9)];
      const tip = flame(around, up + 0.03).add(round(0.1, around * TURN, 0.3));
      kit.triangles([flame(around - 0.05, up), flame(around + 0.05, up), tip], finish);
    }
  },
};

/** A leaf that curves out from its root. Returns its tip. */
function blade(kit: Kit, root: Vector3, tip: Vector3, width: number, finish: Finish): Vector3 {
  const side = round(width / 2, root.x * 400, 0);
  const knee = root
    .clone()
    .lerp(tip, 0.3)
    .setY(tip.y * 0.6);
  const [left, right] = [knee.clone().sub(side), knee.clone().add(side)];
  const shade = (p: Vector3) => 0.5 + (0.8 * p.y) / tip.y;
  kit.triangles([root, right, left, left, right, tip], { leafy: true, shade, ...finish });
  return tip;
}

export const grass: Shape = {
  size: [0.5, 0.5, 0.3],
  colour: "#5d7046",
  kind: "plant",
  variants: 2,
  build(kit, random) {
    for (let n = 0; n < 7; n++) {
      const angle = random() * TURN;
      const root = round(random() * 0.18, angle, 0);
      const tip = round(0.13, angle, between(random, 0.12, 0.3)).add(root);
      blade(kit, root, tip, 0.018, { sway: 0.4 });
    }
  },
};

export const reeds: Shape = {
  size: [1.1, 1.1, 1.9],
  colour: "#6b7444",
  kind: "plant",
  variants: 3,
  build(kit, random) {
    for (let n = 0; n < 13; n++) {
      const [angle, headed] = [random() * TURN, n < 3];
      const root = round(random() * 0.3, angle, -0.3);
      const height = headed ? between(random, 1.4, 1.75) : between(random, 0.7, 1.6);
      const tip = round(between(random, 0.05, headed ? 0.15 : 0.5), angle, height + 0.3).add(root);
      blade(kit, root, tip, headed ? 0.02 : 0.04, { sway: 0.03 });
      if (!headed) continue;
      const head = [tip.clone().setY(tip.y - 0.14), tip.clone().setY(tip.y + 0.07)];
      kit.limb(head, 0.02, 0.014, { shade: 0.35, sway: 0.03 }, 3);
    }
  },
};

export const flowers: Shape = {
  size: [0.55, 0.55, 0.7],
  colour: "#f4ecff",
  kind: "plant",
  variants: 3,
  build(kit, random) {
    const sway = 0.1;
    for (let n = 0; n < 3; n++) {
      const root = round(between(random, 0.05, 0.2), n * 2.1 + random(), 0);
      const tip = root
        .clone()
        .multiplyScalar(1.4)
        .setY(between(random, 0.38, 0.7));
      blade(kit, root, tip, 0.012, { colour: "#55666a", sway });
      for (let bloom = 0; bloom < 4; bloom++) {
        const heart = round(bloom * 0.011, bloom * 2.4, -bloom * 0.042).add(tip);
        const face = round(1, random() * TURN, 0.6).normalize();
        const petal = new Vector3(0, 1, 0).cross(face).setLength(0.018 + bloom * 0.007);
        const star = [0, 2, 4, 1, 3, 5].map((k) =>
          petal
            .clone()
            .applyAxisAngle(face, (k * TURN) / 6)
            .add(heart),
        );
        kit.triangles(star, { leafy: true, sway, shade: between(random, 0.7, 1) });
      }
    }
  },
};

export const lily: Shape = {
  size: [0.5, 0.5, 0.2],
  colour: "#f6e9ee",
  kind: "plant",
  build(kit) {
    const pad = sheet(9, 1, (u, v) => round(0.25 * v, 0.3 + u * (TURN - 0.4), 0.012));
    kit.add(pad, { colour: "#35594a", leafy: true });
    for (let n = 0; n < 11; n++) {
      const [angle, reach, height] = n < 6 ? [n * 1.05, 0.19, 0.1] : [n * 1.26, 0.09, 0.2];
      const edge = (side: number) => round(reach * 0.7, angle + side * 0.5, height * 0.4);
      const petal = [point(0, 0.02, 0), edge(1), edge(-1), edge(-1), edge(1)];
      const shade = (p: Vector3) => 0.45 + p.y * 3.5;
      kit.triangles([...petal, round(reach, angle, height)], { leafy: true, shade });
    }
  },
};
