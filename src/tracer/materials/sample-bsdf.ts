import { vec3 } from 'gl-matrix';
import type { Hit } from '../interaction/hit.ts';
import { newRay, type Ray } from '../ray.ts';
import { squareToDisk } from '../sampling/patterns.ts';
import type { Stages } from '../stages.ts';
import { axesAround, magnitude, newVec3, type Vec3 } from '../vectors.ts';
import { newLobes, type Shares } from './bsdf.ts';

/** One direction from which a surface may get its light. */
export interface BsdfSample {
  ray: Ray;
  /** The BSDF times the cosine, over the density. */
  weight: Vec3;
  /** Per unit of solid angle. Infinite for a mirror's or a glass's one ray. */
  density: number;
}

/** The chances of each kind of lobe, in step with how much light it can carry. */
function chancesAt(stages: Stages, hit: Hit): Shares & { spread: number } {
  const { black, kd, ks, model } = hit.material;
  const { reflectance, transmittance } = stages.divideLight(hit);
  // Cook-Torrance reflects at a graze, whatever its colours.
  const least = model === 'cook-torrance' ? 0.1 : 0;
  const spread = black ? 0 : Math.max(least, magnitude(kd) + magnitude(ks));
  const total = reflectance + transmittance + spread || 1;
  return {
    reflectance: reflectance / total,
    transmittance: transmittance / total,
    spread: spread / total,
  };
}

/** How densely `sampleBsdf` picks directions near L, bar its single rays. */
export function bsdfDensity(this: Stages, hit: Hit, L: Vec3): number {
  return (chancesAt(this, hit).spread * this.lambert(hit.normal, L)) / Math.PI;
}

/** A point of the disk, raised to the hemisphere, has a cosine's density. */
function cosineRay(hit: Hit, square: Vec3): Ray {
  const [next, across, upward] = [newRay(), newVec3(), newVec3()];
  const disk = squareToDisk(newVec3(), square);
  axesAround(across, upward, hit.normal);
  vec3.copy(next.origin, hit.offsetOrigin);
  vec3.scale(next.direction, hit.normal, Math.sqrt(1 - square[0]));
  vec3.scaleAndAdd(next.direction, next.direction, across, disk[0]);
  vec3.scaleAndAdd(next.direction, next.direction, upward, disk[1]);
  return next;
}

/**
 * Picks a lobe by `choice`, from 0 to 1, and a direction in it by a point of
 * the unit square. Null if the surface sends nothing on.
 */
export function sampleBsdf(
  this: Stages,
  ray: Ray,
  hit: Hit,
  choice: number,
  square: Vec3,
): BsdfSample | null {
  const { reflectance, transmittance, spread } = chancesAt(this, hit);
  if (choice < reflectance + transmittance) {
    const next =
      choice < reflectance
        ? this.reflectedRay(ray, hit)
        : this.refractedRay(ray, hit);
    const { kr, kt } = hit.material;
    const share = (kr + kt) / (reflectance + transmittance);
    return (
      next && { ray: next, weight: [share, share, share], density: Infinity }
    );
  }
  if (spread === 0) return null;

  const [next, lobes] = [cosineRay(hit, square), newLobes()];
  const density = this.bsdfDensity(hit, next.direction);
  this.evaluateBsdf(lobes, hit.material, hit.normal, next.direction, hit.view);
  const weight = this.evaluateTexture(newVec3(), hit);
  vec3.multiply(weight, weight, lobes.diffuse);
  vec3.add(weight, weight, lobes.specular);
  vec3.scale(weight, weight, 1 / (Math.PI * density));
  return { ray: next, weight, density };
}
