import { vec3 } from 'gl-matrix';
import { newHit, type Hit } from './hit.ts';
import type { Material } from './light/material.ts';
import type { LocalLight } from './light/shade.ts';
import { newRay, type Ray } from './ray.ts';
import type { Tracer } from './tracer.ts';
import { newVec3, type Vec3 } from './vectors.ts';

/** Working space for one level of recursion, so that no ray allocates. */
export interface Bounce extends LocalLight {
  depth: number;
  hit: Hit;
  /** The shares of the reflected and the refracted colour in this one. */
  mirrored: number;
  passed: number;
  eta: number;
  /** The product of the shares on the way here from the eye. */
  weight: number;
  nextRay: Ray;
  reflection: Vec3;
  refraction: Vec3;
}

function newBounce(depth: number): Bounce {
  return {
    ambient: newVec3(),
    diffuse: newVec3(),
    specular: newVec3(),
    lit: 0,
    depth,
    hit: newHit(),
    mirrored: NaN,
    passed: NaN,
    eta: NaN,
    weight: 1,
    nextRay: newRay(),
    reflection: newVec3(),
    refraction: newVec3(),
  };
}

/**
 * The working space for a depth. After `castRay` hits a surface, it holds that
 * colour's terms.
 */
export function bounceAt({ bounces }: Tracer, depth: number): Bounce {
  while (bounces.length <= depth) bounces.push(newBounce(bounces.length));
  return bounces[depth]!;
}

/** A branch that would weigh less than this gives its share to the other. */
const NEGLIGIBLE = 1e-3;
/** Past this depth that weight grows, to thin out light that is trapped. */
const DEEP = 8;

export function dropFaintBranch(bounce: Bounce): void {
  const { depth, weight, mirrored, passed } = bounce;
  if (
    weight * Math.min(mirrored, passed) >=
    NEGLIGIBLE * Math.max(1, depth / DEEP)
  )
    return;
  bounce.mirrored = mirrored >= passed ? mirrored + passed : 0;
  bounce.passed = mirrored + passed - bounce.mirrored;
}

/** Decides how much of a hit's colour comes by reflection and by refraction. */
export function divideLight(
  bounce: Bounce,
  tracer: Tracer,
  material: Material,
): void {
  const { hit } = bounce;
  const { kr, kt, ior } = material;
  const deeper = bounce.depth < tracer.maxDepth;
  bounce.mirrored = deeper ? kr : 0;
  bounce.passed = 0;
  if (!deeper || kt === 0) return;

  bounce.eta = hit.entering ? 1 / ior : ior;
  const F = tracer.stages.fresnel(vec3.dot(hit.view, hit.normal), bounce.eta);
  bounce.mirrored = kr + kt * F;
  bounce.passed = kt * (1 - F);
  dropFaintBranch(bounce);
}

/** Casts a bounce's next ray, and scales the colour that it brings back. */
export function follow(
  out: Vec3,
  tracer: Tracer,
  bounce: Bounce,
  share: number,
): void {
  const { depth, weight, mirrored, passed } = bounce;
  // Two branches never outweigh their parent, so the tree stays small whatever
  // the material.
  bounceAt(tracer, depth + 1).weight =
    (weight * share) / Math.max(1, mirrored + passed);
  tracer.stages.castRay(out, tracer, bounce.nextRay, depth + 1);
  vec3.scale(out, out, share);
}

export function traceReflection(
  bounce: Bounce,
  tracer: Tracer,
  ray: Ray,
): void {
  const { hit, nextRay } = bounce;
  vec3.copy(nextRay.origin, hit.lifted);
  tracer.stages.reflect(nextRay.direction, ray.direction, hit.normal);
  follow(bounce.reflection, tracer, bounce, bounce.mirrored);
}

export function traceRefraction(
  bounce: Bounce,
  tracer: Tracer,
  ray: Ray,
): void {
  const { hit, nextRay, eta } = bounce;
  // Start as far below the surface as `lifted` is above it.
  vec3.lerp(nextRay.origin, hit.point, hit.lifted, -1);
  const { direction } = nextRay;
  if (!tracer.stages.refract(direction, ray.direction, hit.normal, eta)) return;
  follow(bounce.refraction, tracer, bounce, bounce.passed);
}
