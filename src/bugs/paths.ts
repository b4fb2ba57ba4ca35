import { vec3 } from 'gl-matrix';
import { brightness } from '../tracer/lights/emitters.ts';
import { magnitude, newVec3, turnToAxis, vec3In, type Vec3 } from '../tracer/vectors.ts';
import { centredRay, type TunableSwap } from './parts.ts';

const single = (): Vec3 => vec3In(Float32Array, newVec3());
const [E1, E2, origin, target] = [single(), single(), single(), single()];
const [toLight, direction, P, Q] = [single(), single(), single(), single()];
const kept = newVec3();

/**
 * In float32, how far the t at which a shadow ray meets a light is from the distance to the point that it was aimed at.
 * The light is taken as a triangle with the edges E1 and E2, and t is Möller and Trumbore's.
 */
function gapInFloat32(from: Vec3, point: Vec3): number {
  vec3.subtract(toLight, vec3.copy(target, point), vec3.copy(origin, from));
  const distance = Math.fround(Math.sqrt(Math.fround(vec3.squaredLength(toLight))));
  vec3.scale(direction, toLight, 1 / distance);
  const det = Math.fround(vec3.dot(vec3.cross(P, direction, E2), E1));
  const t = Math.fround(-Math.fround(vec3.dot(vec3.cross(Q, toLight, E1), E2)) / det);
  return Math.abs(t - distance);
}

/** Mistakes that only a path tracer can make. */
export const pathBugs = {
  'pi-missing': () => ({ lambertBrdf: (out, albedo) => vec3.copy(out, albedo) as Vec3 }),

  // Both are mistakes in the plain rule, which is the one that first tracers have.
  'roulette-unweighted': (stages) => ({
    russianRoulette: (throughput, random) => stages.plainRoulette(vec3.copy(kept, throughput) as Vec3, random),
  }),

  'roulette-twice': (stages) => ({
    russianRoulette(throughput, random) {
      const before = magnitude(throughput);
      if (!stages.plainRoulette(throughput, random)) return false;
      vec3.scale(throughput, throughput, magnitude(throughput) / before || 1);
      return true;
    },
  }),

  'emission-twice': () => ({ lightWeight: () => 1, bsdfWeight: () => 1 }),

  'lamp-cosine-missing': (stages) => ({
    solidAngleDensity: (areaDensity, distance) => stages.solidAngleDensity(areaDensity, distance, 1),
  }),

  /** The tolerance is a length. Any that is finer than float32 can tell apart acts as 0 does. */
  'lamp-shadows-itself': (stages, epsilon = 0) => ({
    // Of the stages that sample a light, only this one is told which way the light faces.
    emitterDensity(shape, place, from) {
      const side = Math.sqrt((shape.emitter?.power ?? 0) / brightness(place.material));
      vec3.copy(E1, turnToAxis(kept, [side, 0, 0], place.geometricNormal));
      vec3.copy(E2, turnToAxis(kept, [0, side, 0], place.geometricNormal));
      return stages.emitterDensity(shape, place, from);
    },
    sampleEmitters: (out, emitters, from, square) =>
      stages.sampleEmitters(out, emitters, from, square) && gapInFloat32(from, out.point) <= epsilon,
    // As in most first path tracers, all of a pixel's paths go through its centre. Jitter would blur the stripes away.
    sampleRay(tracer, i, j, index) {
      return tracer.sampler.paths ? centredRay(stages, tracer, i, j, index) : stages.sampleRay(tracer, i, j, index);
    },
  }),
} satisfies Record<string, TunableSwap>;
