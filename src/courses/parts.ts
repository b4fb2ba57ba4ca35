import { vec3 } from 'gl-matrix';
import { centredRay } from '../bugs/parts.ts';
import { SAFE_BOUNCES } from '../tracer/integrators/path.ts';
import { inRange, MISS } from '../tracer/ray.ts';
import type { Stages, Swap } from '../tracer/stages.ts';
import { newVec3 } from '../tracer/vectors.ts';

const scratch = newVec3();

export function truncating(scale: number): Stages['encode'] {
  return (value, gamma) => (value > 0 ? Math.trunc(scale * Math.min(1, value) ** (1 / gamma)) : 0);
}

/** The quadratic with its leading coefficient, which suits a direction of any length. */
export const anyLengthSpheres: Swap = () => ({
  intersectSphere(ray, { center, radius }) {
    vec3.subtract(scratch, center, ray.origin);
    const a = vec3.squaredLength(ray.direction);
    const middle = vec3.dot(scratch, ray.direction) / a;
    const half = Math.sqrt(middle * middle - (vec3.squaredLength(scratch) - radius * radius) / a);
    return inRange(ray, middle - half) ? middle - half : inRange(ray, middle + half) ? middle + half : MISS;
  },
});

/** Every sample of a pixel goes through its centre. */
export const throughCentres: Swap = (stages) => ({
  sampleRay: (tracer, i, j, index) => centredRay(stages, tracer, i, j, index),
});

/** A path survives every bounce, the first too, with the same chance. */
export function fixedRoulette(survival: number): Swap {
  return (stages) => ({
    plainRoulette(throughput, random) {
      if (random < survival) vec3.scale(throughput, throughput, 1 / survival);
      return random < survival;
    },
    extendPath(path, tracer, bsdf) {
      if (!stages.extendPath(path, tracer, bsdf)) return false;
      return path.depth > SAFE_BOUNCES || this.russianRoulette(path.throughput, this.drawPoint(tracer)[0]);
    },
  });
}
