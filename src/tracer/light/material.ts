import type { MaterialDescription } from '../description.ts';
import { newVec3, type Vec3 } from '../vectors.ts';

export interface Material {
  model: MaterialDescription['model'];
  ka: Vec3;
  kd: Vec3;
  ks: Vec3;
  /** Whether ks has any colour; if not, no highlight is worked out. */
  shiny: boolean;
  /** Whether no lamp can add to its colour, as with plain glass or a mirror. */
  black: boolean;
  ns: number;
  kr: number;
  kt: number;
  ior: number;
  /** The roughness squared. */
  alpha: number;
  checker: { size: number; tint: Vec3 } | null;
}

const MODELS = ['blinn-phong', 'phong', 'cook-torrance'] as const;

/** A perfectly smooth surface would mirror a point lamp into a single ray. */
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
    checker: checker
      ? { size: checker.size, tint: newVec3(checker.tint) }
      : null,
  };
}

const UNTINTED = newVec3([1, 1, 1]);

/**
 * What multiplies ka and kd at a point. A checker fills space with cubes and
 * tints every other one.
 */
export function tintAt(material: Material, point: Vec3): Vec3 {
  if (material.checker === null) return UNTINTED;
  const { size, tint } = material.checker;
  const cubes =
    Math.floor(point[0] / size) +
    Math.floor(point[1] / size) +
    Math.floor(point[2] / size);
  return (cubes & 1) === 0 ? UNTINTED : tint;
}
