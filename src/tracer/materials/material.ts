import type { MaterialDescription } from '../description.ts';
import { createChecker, type Texture } from '../textures/texture.ts';
import { newVec3, type Vec3 } from '../vectors.ts';

export interface Material {
  model: MaterialDescription['model'];
  ka: Vec3;
  kd: Vec3;
  ks: Vec3;
  /** Whether ks has any colour; if not, no highlight is worked out. */
  shiny: boolean;
  /** Whether no light can add to its colour, as with plain glass or a mirror. */
  black: boolean;
  ns: number;
  kr: number;
  kt: number;
  ior: number;
  /** The roughness squared. */
  alpha: number;
  /** What multiplies ka and kd. */
  texture: Texture | null;
}

const MODELS = ['blinn-phong', 'phong', 'cook-torrance'] as const;

/** A perfectly smooth surface would mirror a point light into a single ray. */
const LEAST_ROUGHNESS = 0.02;

export function createMaterial(description: MaterialDescription): Material {
  const { model, ka, kd, ks, ns, kr, kt, ior, roughness, checker } =
    description;
  return {
    // The program's own copy of a string compares at a glance.
    model: MODELS.find((each) => each === model)!,
    ka: newVec3(ka),
    kd: newVec3(kd),
    ks: newVec3(ks),
    shiny: ks.some((channel) => channel > 0),
    black: model !== 'cook-torrance' && Math.max(...kd, ...ks) === 0,
    ns,
    kr,
    kt,
    ior,
    alpha: Math.max(LEAST_ROUGHNESS, roughness) ** 2,
    texture: checker ? createChecker(checker) : null,
  };
}

/** It gives off nothing, and lets nothing through. */
export const BLACK = createMaterial({
  model: 'blinn-phong',
  ka: [0, 0, 0],
  kd: [0, 0, 0],
  ks: [0, 0, 0],
  ns: 1,
  kr: 0,
  kt: 0,
  ior: 1,
  roughness: 1,
});
