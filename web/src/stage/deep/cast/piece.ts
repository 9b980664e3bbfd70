/** A built-in shape as an actor. It has the scenery's own material, so that a door suits its wall. */

import { Group, InstancedMesh, Matrix4, type ShaderMaterial } from "three";
import type { PropLook } from "../../../generated/protocol";
import { seeded } from "../chance";
import type { Air } from "../scenery/air";
import { dyed } from "../scenery/props";
import { buildShape, SHAPES } from "../shapes/catalogue";
import type { Form } from "./forms";

export function createPiece({ shape: name, size, colour, glow, lift }: PropLook): Form {
  const shape = SHAPES[name];
  const [width, depth, height] = size ?? shape.size;
  const geometry = buildShape(shape, [width, depth, height], seeded(name));
  const object = new Group();
  let worn: { air: Air; mesh: InstancedMesh<typeof geometry, ShaderMaterial> } | undefined;
  const undress = () => {
    worn?.mesh.removeFromParent().dispose();
    worn?.mesh.material.dispose();
  };
  return {
    kind: "prop",
    object,
    eyeHeight: lift + height / 2,
    height: lift + height,
    radius: Math.min(width, Math.max(depth, 0.4)) / 2,
    light(air) {
      if (worn?.air === air) return;
      undress();
      worn = { air, mesh: new InstancedMesh(geometry, dyed(air, colour ?? shape.colour, glow), 1) };
      worn.mesh.setMatrixAt(0, new Matrix4().makeTranslation(0, lift, 0));
      object.add(worn.mesh);
    },
    update() {},
    dispose() {
      undress();
      geometry.dispose();
    },
  };
}
