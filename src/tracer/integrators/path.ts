import { vec3 } from 'gl-matrix';
import { newHit } from '../interaction/hit.ts';
import type { Bsdf } from '../materials/brdf.ts';
import { newBsdfSample } from '../materials/sample-bsdf.ts';
import { copyRay, newRay, type Ray } from '../ray.ts';
import type { Stages } from '../stages.ts';
import type { Tracer } from '../tracer.ts';
import { addProduct, magnitude, newVec3, type Vec3 } from '../vectors.ts';

/** A path from the eye, as far as it has got. */
export interface Path {
  /** Its latest ray, and how many bounces came before that. */
  ray: Ray;
  depth: number;
  /** The share of the light along that ray that reaches the eye. */
  throughput: Vec3;
  /** How densely the last bounce picks such rays, and where it was. */
  density: number;
  from: Vec3;
}

export function startPath(ray: Ray): Path {
  return {
    ray: copyRay(newRay(), ray),
    depth: 0,
    throughput: newVec3([1, 1, 1]),
    density: Infinity,
    from: newVec3(ray.origin),
  };
}

/** Ends a dim path by chance. One that survives gets a larger weight. */
export function russianRoulette(throughput: Vec3, random: number): boolean {
  const survival = Math.min(1, magnitude(throughput));
  if (random >= survival) return false;
  vec3.scale(throughput, throughput, 1 / survival);
  return true;
}

/** A path that carries this much is too bright to end at random. */
const BRIGHT = 1 / 4;

/** Roulette for dim paths only. A survivor is raised to BRIGHT, not to 1. */
export function gentleRoulette(
  this: Stages,
  throughput: Vec3,
  random: number,
): boolean {
  vec3.scale(throughput, throughput, 1 / BRIGHT);
  const survives = this.plainRoulette(throughput, random);
  vec3.scale(throughput, throughput, BRIGHT);
  return survives;
}

/** A first tracer, such as the starter, has only the plain rule. */
export const ROULETTE = Object.freeze({
  russianRoulette: gentleRoulette,
  plainRoulette: russianRoulette,
});

/** The first bounces carry too much of the light to end at random. */
export const SAFE_BOUNCES = 2;

/** Bounces a path off its hit. False if it ends there. */
export function extendPath(
  this: Stages,
  path: Path,
  tracer: Tracer,
  bsdf: Bsdf,
): boolean {
  const next = newBsdfSample();
  const square = this.drawPoint(tracer);
  if (!this.sampleBsdf(next, bsdf, path.ray, square)) return false;

  copyRay(path.ray, next.ray);
  vec3.multiply(path.throughput, path.throughput, next.weight);
  path.density = next.density;
  vec3.copy(path.from, bsdf.hit.offsetOrigin);
  if (++path.depth <= SAFE_BOUNCES) return true;
  return this.russianRoulette(path.throughput, this.drawPoint(tracer)[0]);
}

/** One estimate of the radiance along a ray, from the lights that it hits. */
export function traceSimplePath(
  this: Stages,
  out: Vec3,
  tracer: Tracer,
  ray: Ray,
): Vec3 {
  const path = startPath(ray);
  vec3.zero(out);
  for (;;) {
    const hit = newHit();
    const light = newVec3();
    const shape = this.nearestHit(hit, tracer, path.ray);
    if (shape) this.emittedLight(light, hit);
    else this.background(light, tracer.world, path.ray.direction);
    addProduct(out, path.throughput, light);

    if (!shape || path.depth > tracer.maxDepth) return out;
    if (!this.extendPath(path, tracer, this.bsdfAt(hit))) return out;
  }
}

/** The same, with light sampling at each hit. */
export function tracePath(
  this: Stages,
  out: Vec3,
  tracer: Tracer,
  ray: Ray,
): Vec3 {
  const path = startPath(ray);
  vec3.zero(out);
  for (;;) {
    const hit = newHit();
    const light = newVec3();
    const shape = this.nearestHit(hit, tracer, path.ray);
    this.foundLight(light, tracer, path, hit, shape);
    addProduct(out, path.throughput, light);
    if (!shape || path.depth > tracer.maxDepth) return out;

    const bsdf = this.bsdfAt(hit);
    this.directLight(light, tracer, bsdf);
    addProduct(out, path.throughput, light);
    if (!this.extendPath(path, tracer, bsdf)) return out;
  }
}

/** Dims a sample that is brighter than `most`, and keeps its hue. */
export function clampSample(sample: Vec3, most: number): Vec3 {
  const brightest = magnitude(sample);
  if (brightest > most) vec3.scale(sample, sample, most / brightest);
  return sample;
}

/** The path integrator puts this in the place of `castRay`. */
export function castPath(
  this: Stages,
  out: Vec3,
  tracer: Tracer,
  ray: Ray,
): Vec3 {
  return this.clampSample(this.tracePath(out, tracer, ray), tracer.clamp);
}
