import type { ImageDescription, Sampling } from '../description.ts';
import type { Stages } from '../stages.ts';
import type { Tracer } from '../tracer.ts';
import { newVec3, type Vec3 } from '../vectors.ts';
import { Random, scramble } from './random.ts';

/**
 * The state of the sample being traced. It depends only on the pixel and the
 * sample's number.
 */
export interface Sampler {
  /** How points are drawn in the pixel, and how for the lens and beyond. */
  pattern: Sampling;
  later: Sampling;
  count: number;
  /** Whether a sample goes through its pixel's centre. */
  centred: boolean;
  /** Whether the samples are paths. */
  paths: boolean;
  seed: number;
  /** The width of the area that a pixel's samples cover, in pixels. */
  spread: number;
  /** Steps that visit every cell once, each in another scattered order. */
  strides: Int32Array;
  random: Random;
  pixelSeed: number;
  index: number;
  /**
   * How many points this sample has drawn: for the pixel, the lens, each light
   * and each bounce.
   */
  draws: number;
}

function commonFactor(a: number, b: number): number {
  return b === 0 ? a : commonFactor(b, a % b);
}

/** A path draws too many points for the strides to keep them unrelated. */
function laterPattern({ sampling, integrator }: ImageDescription): Sampling {
  if (integrator === 'path') return sampling === 'random' ? 'random' : 'sobol';
  return sampling === 'sobol' ? 'sobol' : 'stratified';
}

const PATTERNS = ['regular', 'random', 'stratified', 'sobol'] as const;

export function createSampler(image: ImageDescription): Sampler {
  const { samples, sampling, integrator, seed = 0 } = image;
  const strides = Int32Array.from(
    [0.618, 0.414, 0.732, 0.236, 0.303],
    (share) => {
      let stride = Math.ceil(share * samples);
      while (commonFactor(stride, samples) > 1) stride++;
      return stride;
    },
  );
  return {
    // The program's own copy of a string compares at a glance.
    pattern: PATTERNS.find((each) => each === sampling)!,
    later: laterPattern(image),
    count: samples,
    centred: samples === 1 && integrator !== 'path',
    paths: integrator === 'path',
    seed: scramble(seed),
    spread: 1,
    strides,
    random: new Random(),
    pixelSeed: 0,
    index: 0,
    draws: 0,
  };
}

export function startSample(
  sampler: Sampler,
  i: number,
  j: number,
  index: number,
): void {
  // A figure may trace between its pixels, so i and j need not be whole.
  const pixel = Math.imul(i * 256, 0x9e3779b1) ^ (j * 256);
  sampler.pixelSeed = (pixel ^ sampler.seed) >> 1;
  sampler.index = index;
  sampler.draws = 0;
}

/**
 * The sample's next point in the unit square. Each draw walks the cells in its
 * own order, so that a place in the pixel is not tied to a place on the lens.
 */
export function drawPoint(
  this: Stages,
  { sampler }: Tracer,
  pattern: Sampling = sampler.later,
): Vec3 {
  const { count, strides, index } = sampler;
  const draw = sampler.draws++;
  const seed = scramble(scramble(sampler.pixelSeed) + draw);
  const point = newVec3();
  if (pattern === 'sobol') return this.sobolPoint(point, index, seed);

  const start = seed >>> 2;
  sampler.random.seed(seed + scramble(index + 1));
  const cell = (start + index * strides[draw % strides.length]!) % count;
  return this.samplePixel(point, pattern, cell, count, sampler.random);
}
