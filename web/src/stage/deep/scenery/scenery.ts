/** One set, built: everything in the picture but the cast and the backdrop. */

import {
  CustomBlending,
  FogExp2,
  type Frustum,
  Group,
  type Mesh,
  NormalBlending,
  type Object3D,
  OneFactor,
  type ShaderMaterial,
  Vector4,
  type WebGLRenderer,
} from "three";
import type { StageSet } from "../../../generated/protocol";
import type { AssetUrl } from "../../view";
import { announceArrival } from "../arrivals";
import type { Quality } from "../quality";
import { release } from "../release";
import type { Obstacle } from "../space";
import { Air } from "./air";
import type { Cards } from "./cards";
import { type Copies, thinned } from "./copies";
import { createBeam, createFlames, firelight } from "./flames";
import { createGround } from "./ground";
import { importProp } from "./imports";
import { flickerLamps, gatherLighting, type Lighting } from "./lighting";
import { createParticles } from "./particles";
import { copiesOf, obstaclesOf, standShapes } from "./props";
import { createShadowMap, drawShadows } from "./shadows";
import { createSky } from "./sky";
import { Terrain } from "./terrain";
import { createWater, type Pool } from "./water";

export class Scenery {
  readonly group = new Group();
  readonly terrain: Terrain;
  readonly lighting: Lighting;
  readonly obstacles: Obstacle[] = [];
  /** The haze, for figures and models, which have three's own materials. */
  readonly fog: FogExp2;
  readonly air: Air;
  private readonly sky: Mesh;
  private readonly pool: Pool | null;
  private readonly floors: ShaderMaterial[];
  private readonly shadows = createShadowMap();
  private readonly casters: Object3D[] = [];
  private readonly copies: Copies[] = [];
  private readonly particles: { cards: Cards; count: number }[] = [];
  private shadowsStale = true;
  private gone = false;

  constructor(
    readonly set: StageSet,
    assetUrl: AssetUrl,
  ) {
    this.terrain = new Terrain(set);
    const standing = standShapes(set.props, this.terrain);
    this.lighting = gatherLighting(set.lights, standing.flatMap(firelight));
    this.fog = new FogExp2(set.fog.colour ?? set.sky.horizon, 1.6 / set.fog.distance);
    const air = new Air(set, this.lighting);
    this.air = air;
    this.sky = createSky(set.sky, air);
    this.pool = set.water && createWater(set.water, air);
    const ground = createGround(set.ground, this.terrain, this.shadows.texture, air);
    const floors = this.pool ? [ground, this.pool.mesh] : [ground];
    this.floors = floors.map(({ material }) => material as ShaderMaterial);
    this.group.add(this.sky, ...floors);

    for (const one of standing) {
      const { shape, prop } = one;
      const copies = copiesOf(one, air);
      const meshes = copies.map(({ mesh }) => mesh);
      this.copies.push(...copies);
      for (const mesh of [...meshes, ...createFlames(one, air)]) this.group.add(mesh);
      if (!shape.kind && !prop.scatter?.drift) {
        this.casters.push(...meshes);
        this.obstacles.push(...obstaclesOf(one.size, one.matrices, shape.trunk));
      }
    }
    for (const light of set.lights)
      if (light.kind === "beam") this.group.add(createBeam(light, air));
    for (const particles of set.particles) {
      const cards = createParticles(particles, air);
      this.group.add(cards);
      this.particles.push({ cards, count: particles.count });
    }
    for (const prop of set.props.filter(({ shape }) => !shape)) {
      void importProp(prop, this.terrain, assetUrl).then((imported) => {
        if (!imported || this.gone) return;
        this.group.add(imported.group);
        this.obstacles.push(...imported.obstacles);
        if (prop.model) this.casters.push(...imported.group.children);
        this.shadowsStale = true;
        announceArrival();
      });
    }
  }

  /** Readies a frame. With a backdrop, the sky is left out and the floor fades into the picture. */
  prepare(
    renderer: WebGLRenderer,
    view: Frustum,
    time: number,
    quality: Quality,
    backdrop: boolean,
  ): void {
    const { uniforms } = this.air;
    if (this.shadowsStale) {
      for (const copies of this.copies) copies.choose(null, 1);
      drawShadows(renderer, this.shadows, this.casters, this.lighting.toSun);
      this.shadowsStale = false;
    }
    uniforms.time.value = time;
    uniforms.cutout.value = Number(backdrop);
    const { width, height } = renderer.getViewport(new Vector4());
    uniforms.frame.value.set(width, height);
    flickerLamps(this.lighting, time);
    for (const copies of this.copies) copies.choose(view, quality.detail);
    for (const { cards, count } of this.particles)
      cards.geometry.instanceCount = thinned(count, quality.detail);
    this.pool?.mirror(quality.mirror && !backdrop);
    this.sky.visible = !backdrop;
    for (const floor of this.floors) {
      floor.blending = backdrop ? CustomBlending : NormalBlending;
      floor.blendSrcAlpha = OneFactor;
    }
  }

  dispose(): void {
    this.gone = true;
    release(this.group);
    this.pool?.mesh.dispose();
    this.shadows.dispose();
    this.air.dispose();
  }
}
