/** What an actor looks like: a figure, a prop, a picture that stands upright, or nothing at all. */

import { Group, Mesh, MeshBasicMaterial, PlaneGeometry, type Texture } from "three";
import type { Appearance } from "../../../generated/protocol";
import { createFigure } from "../../figure/figure";
import type { Clips } from "../../figure/motion/clips";
import type { Puppet } from "../../figure/puppet";
import { type AssetUrl, STEPS_PER_METRE } from "../../view";
import { loadPicture } from "../pictures";
import type { Air } from "../scenery/air";
import { Avatars } from "./avatars";
import { createPiece } from "./piece";

export interface Form extends Puppet {
  /** Text is drawn over the picture, by the stage. */
  readonly kind: "figure" | "prop" | "picture" | "text";
  readonly height: number;
  readonly radius: number;
  /** For one that is lit as the scenery is. */
  light?(air: Air): void;
}

interface Print {
  material: MeshBasicMaterial;
  texture: Promise<Texture | null>;
}

/** Makes forms. All the actors with one picture share it. */
export class Wardrobe {
  private readonly prints = new Map<string, Print>();
  readonly avatars: Avatars;

  constructor(
    private readonly assetUrl: AssetUrl,
    private readonly clips: Clips,
  ) {
    this.avatars = new Avatars(assetUrl, clips);
  }

  dress({ figure, prop, picture, size }: Appearance): Form {
    if (figure) {
      const puppet = figure.model
        ? this.avatars.dress(figure, figure.model)
        : createFigure(figure, this.clips);
      return {
        kind: "figure",
        object: puppet.object,
        get eyeHeight() {
          return puppet.eyeHeight;
        },
        strayed: puppet.strayed,
        height: figure.height,
        radius: 0.14 * figure.height * figure.build,
        update: (direction, seconds) => puppet.update(direction, seconds),
        dispose: () => puppet.dispose(),
      };
    }
    if (prop) return createPiece(prop);
    const [width, height] = [size[0] / STEPS_PER_METRE, size[1] / STEPS_PER_METRE];
    const card = new PlaneGeometry(width, height).translate(0, height / 2, 0);
    return {
      kind: picture ? "picture" : "text",
      object: picture ? new Mesh(card, this.print(picture)) : new Group(),
      eyeHeight: height * 0.8,
      height,
      radius: width / 2,
      update() {},
      dispose: () => card.dispose(),
    };
  }

  /** Frees every picture but these. */
  keepOnly(pictures: readonly (string | null | undefined)[]): void {
    for (const [file, { material, texture }] of this.prints) {
      if (pictures.includes(file)) continue;
      this.prints.delete(file);
      material.dispose();
      void texture.then((loaded) => loaded?.dispose());
    }
  }

  private print(file: string): MeshBasicMaterial {
    const known = this.prints.get(file);
    if (known) return known.material;
    const material = new MeshBasicMaterial({
      transparent: true,
      alphaTest: 0.1,
      toneMapped: false,
    });
    material.visible = false;
    const texture = loadPicture(this.assetUrl(file));
    void texture.then((map) => material.setValues({ map, visible: map !== null }));
    this.prints.set(file, { material, texture });
    return material;
  }
}
