/** Every shape that a set can name. */

import type { BufferGeometry } from "three";
import type { Prop } from "../../../generated/protocol";
import type { Random } from "../chance";
import type { Spot } from "../space";
import * as buildings from "./buildings";
import * as furniture from "./furniture";
import { Kit, type Shape } from "./kit";
import * as lamps from "./lamps";
import { arch, column, ruin, steps, wall } from "./masonry";
import * as plants from "./plants";
import * as solids from "./solids";
import * as waterside from "./waterside";

export const SHAPES: Record<NonNullable<Prop["shape"]>, Shape> = {
  ...solids,
  ...{ arch, column, ruin, steps, wall },
  ...buildings,
  ...furniture,
  ...plants,
  ...waterside,
  ...lamps,
};

export function buildShape(shape: Shape, size: Spot, random: Random): BufferGeometry {
  const kit = new Kit();
  shape.build(kit, random, size);
  const [width, depth, height] = shape.fitted ? size : shape.size;
  return kit.geometry().scale(size[0] / width, size[2] / height, size[1] / depth);
}
