/** Houses, towers, temples and a city's gate. */

import { CircleGeometry, TorusGeometry, type Vector3 } from "three";
import { between } from "../chance";
import { type Shape, turned } from "./kit";
import { pillar, slab, vault } from "./masonry";

const STONE = "#9c9488";
const LAMPLIGHT = { colour: "#ffb44f", glow: 1 };
const GOLD = { colour: "#c8862f", glow: 0.3 };

export const tower: Shape = {
  size: [5, 5, 18],
  colour: STONE,
  variants: 3,
  build(kit, random) {
    let y = 0;
    for (const [width, height] of [
      [4.4, between(random, 7, 9)],
      [3.4, between(random, 3, 4)],
      [2.3, 2.2],
    ] as const) {
      kit.block([width, height, width], [0, y, 0], { shade: 0.85 });
      kit.block([width + 0.55, 0.3, width + 0.55], [0, y + height - 0.15, 0]);
      for (const x of [-0.25 * width, 0, 0.25 * width]) {
        if (random() < 0.4) continue;
        kit.block([0.18, 0.8, width + 0.06], [x, y + height - 1.5, 0], LAMPLIGHT);
        kit.block([width + 0.06, 0.8, 0.18], [0, y + height - 1.5, x], LAMPLIGHT);
      }
      y += height;
    }
    kit.add(turned([1.6, y, 0.5, y + 1.2, 0, 18], 4).rotateY(Math.PI / 4), { flat: true });
  },
};

export const house: Shape = {
  size: [7, 6, 10],
  colour: "#c9a27c",
  variants: 3,
  build(kit, random) {
    const storeys = random() < 0.5 ? 2 : 3;
    const height = 0.4 + storeys * 2.7;
    kit.block([6.4, height, 5.4], [0, 0, 0], { shade: ({ y }) => 0.62 + y * 0.045 });
    for (let storey = 0; storey < storeys; storey++) {
      const y = storey * 2.7;
      kit.block([6.6, 0.16, 5.6], [0, y + 2.85, 0], { shade: 1.15 });
      for (const x of [-2, 0, 2]) {
        const entrance = storey === 0 && x === 0;
        const [half, sill] = entrance ? [0.6, 0] : [0.34, y + 1];
        const pane = !entrance && random() < 0.55 ? LAMPLIGHT : { shade: 0.12 };
        kit.add(slab(archway(half + 0.12, sill, y + 2), 5.46).translate(x, 0, 0), { shade: 1.2 });
        kit.add(slab(archway(half, sill + 0.08, y + 2), 5.52).translate(x, 0, 0), pane);
        const side = slab(archway(0.3, y + 1, y + 2), 6.46).rotateY(Math.PI / 2);
        if (x) kit.add(side.translate(0, 0, x * 0.6), pane);
      }
    }
    const roof = turned([5, height, 0, height + 1.5], 4).rotateY(Math.PI / 4);
    kit.add(roof.scale(1, 1, 0.86), { flat: true, colour: "#6e3428" });
    kit.block([0.5, 1.5, 0.5], [between(random, -2, 2), height, 0.8], { shade: 0.7 });
  },
};

/** The outline of an opening whose round head springs from `spring`. */
function archway(half: number, sill: number, spring: number): [number, number][] {
  const head = Array.from({ length: 7 }, (_, n): [number, number] => [
    half * Math.cos((n * Math.PI) / 6),
    spring + half * Math.sin((n * Math.PI) / 6),
  ]);
  return [[half, sill], ...head, [-half, sill]];
}

/** Its floor is at the prop's own height. */
export const balcony: Shape = {
  size: [3.2, 1.5, 0.95],
  colour: "#d8c8b0",
  kind: "floor",
  build(kit) {
    kit.block([3.2, 0.16, 1.5], [0, -0.16, 0]);
    const baluster = [0.06, 0, 0.035, 0.1, 0.075, 0.28, 0.03, 0.6, 0.06, 0.85];
    for (let n = -5; n <= 5; n++) kit.add(turned(baluster, 7).translate(n * 0.3, 0, 0.66));
    kit.block([3.2, 0.1, 0.18], [0, 0.85, 0.66]);
    for (const x of [-1.5, 1.5]) {
      for (let n = 0; n < 4; n++) kit.add(turned(baluster, 7).translate(x, 0, 0.36 - n * 0.3));
      kit.block([0.18, 0.1, 1.5], [x, 0.85, 0]);
      for (let n = 1; n < 4; n++)
        kit.block([0.3, 0.24, 1.6 - n * 0.4], [x * 0.8, -0.16 - n * 0.24, 0.05 - n * 0.2]);
    }
  },
};

/** One leaf. Its place is its hinge, so that it swings as it turns. */
export const door: Shape = {
  size: [1.3, 0.16, 5.4],
  colour: "#2c1c20",
  build(kit) {
    kit.block([1.3, 5.4, 0.12], [0.65, 0, 0]);
    kit.block([0.04, 5.4, 0.16], [1.28, 0, 0], GOLD);
    for (let band = 0; band < 6; band++) {
      kit.block([1.2, 0.035, 0.16], [0.65, 0.3 + band * 0.85, 0], GOLD);
      for (const z of [-0.07, 0.07]) {
        const y = 0.73 + band * 0.85;
        if (band === 2) kit.add(new TorusGeometry(0.2, 0.03, 5, 18).translate(0.85, y, z), GOLD);
        else
          for (const x of [0.3, 0.65, 1])
            kit.add(new CircleGeometry(0.05, 8).translate(x, y, z), GOLD);
      }
    }
  },
};

export const temple: Shape = {
  size: [14, 12, 10],
  colour: STONE,
  build(kit) {
    for (let n = 0; n < 3; n++) kit.block([14 - n * 0.7, 0.25, 12 - n * 0.7], [0, n * 0.25, 0]);
    for (let n = 0; n < 6; n++) pillar(kit, -5.5 + n * 2.2, 4.5, 0.75);
    kit.block([9.5, 6, 8], [0, 0.75, -1.2], { shade: 0.55 });
    kit.block([1.5, 4, 0.1], [0, 0.75, 2.82], LAMPLIGHT);
    kit.block([12.2, 1, 10.2], [0, 6.75, 0], { shade: 0.85 });
    kit.block([13, 0.25, 11], [0, 7.75, 0]);
    const gable: [number, number][] = [
      [-6.5, 8],
      [6.5, 8],
      [0, 10],
    ];
    kit.add(slab(gable, 10.6));
  },
};

export const gate: Shape = {
  size: [19, 4.5, 19],
  colour: STONE,
  build(kit, random) {
    for (const side of [-1, 1]) {
      for (let course = 0; course < 10; course++) {
        const shade = between(random, 0.65, 0.95);
        const width = 5.6 - course * 0.06;
        kit.block([width, 1.47, 3], [side * (3.4 + width / 2), course * 1.5, 0], { shade });
      }
      kit.block([5.4, 2.4, 4.5], [side * 6.8, 0, 0], { shade: 0.75 });
      kit.block([5.7, 0.3, 4.8], [side * 6.8, 2.4, 0]);
      for (const x of [5.6, 7.9]) {
        const shaft = turned([0.75, 0, 0.55, 0.5, 0.6, 4, 0.45, 11.2, 0.8, 11.9, 0.8, 12.3], 12);
        kit.add(shaft.translate(side * x, 2.7, 1.8), { flat: true, shade: 1.25 });
      }
      const spandrel: [number, number][] = [
        [side * 3.5, 10.4],
        [side * 3.5, 15],
        [0, 15],
        [0, 13.9],
        [side * 2.4, 13],
      ];
      kit.add(slab(spandrel, 2.6), { shade: 0.7 });
    }
    const shade = ({ y }: Vector3) => 1.15 - y / 16;
    kit.block([7, 14, 0.05], [0, 0, -1.2], { colour: "#ffc868", glow: 1.5, shade });
    vault(kit, random, [3.2, 4.4], 10.2, 3.4);
    kit.block([18, 1.3, 4.6], [0, 15, 0], { shade: 0.9 });
    for (let n = -8; n <= 8; n++) kit.block([0.3, 0.7, 4.7], [n, 15.3, 0], GOLD);
    kit.block([19.2, 0.4, 5.2], [0, 16.3, 0], { shade: 1.2 });
    const gable: [number, number][] = [
      [-9.4, 16.7],
      [9.4, 16.7],
      [0, 19.4],
    ];
    kit.add(slab(gable, 4.4), { shade: 0.8 });
    kit.add(new TorusGeometry(0.7, 0.1, 5, 24).translate(0, 17.8, 2.25), LAMPLIGHT);
  },
};
