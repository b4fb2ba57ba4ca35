import { vec3 } from 'gl-matrix';
import type { Hit } from '../tracer/hit.ts';
import { pointAt, type Ray } from '../tracer/ray.ts';
import { magnitude, newVec3 } from '../tracer/vectors.ts';
import type { TunableSwap } from './variants.ts';

const scratch = newVec3();
const VERY_FAR = 1e6;

/** Lifts a hit whose t and point are rounded to float32, as those of most first tracers are. */
function liftInFloat32({ lifted, t, normal }: Hit, ray: Ray, offset: number): void {
  vec3.scaleAndAdd(lifted, pointAt(lifted, ray, Math.fround(t)), normal, offset);
  vec3.set(lifted, Math.fround(lifted[0]), Math.fround(lifted[1]), Math.fround(lifted[2]));
}

/** Classic mistakes in lighting and bouncing, each as one wrong stage, and one cure in their own precision. */
export const lightBugs = {
  'negative-cosine': () => ({ lambert: (N, L) => vec3.dot(N, L) }),

  'no-clamp': () => ({ encode: (value, gamma) => Math.round(255 * Math.max(0, value) ** (1 / gamma)) & 255 }),

  'fixed-offset': (_, epsilon) => ({ liftHit: (hit, ray) => liftInFloat32(hit, ray, epsilon) }),

  /** The tracer's own rule with float32's precision in it, to set beside the fixed offset. */
  'relative-offset': () => ({
    liftHit(hit, ray, shape) {
      liftInFloat32(hit, ray, 2 ** -21 * (magnitude(ray.origin) + hit.t + shape.reach));
    },
  }),

  'shadow-past-light': (stages) => ({
    inShadow(tracer, hit, lamp) {
      vec3.lerp(scratch, hit.lifted, lamp, VERY_FAR);
      return stages.inShadow(tracer, hit, scratch);
    },
  }),

  'reflect-negated-incident': (stages) => ({
    reflect(out, incoming, normal) {
      vec3.negate(scratch, incoming);
      return stages.reflect(out, scratch, normal);
    },
  }),

  'eta-inverted': (stages) => ({
    divideLight: (bounce, tracer, material) =>
      stages.divideLight(bounce, tracer, { ...material, ior: 1 / material.ior }),
  }),

  'no-inside-flip': (stages) => ({
    describeHit(hit, table, ray, shape) {
      stages.describeHit(hit, table, ray, shape);
      hit.entering = true;
    },
  }),

  'tir-black': (stages) => ({ fresnel: (cosine, eta) => stages.fresnel(cosine, eta) % 1 }),
} satisfies Record<string, TunableSwap>;
