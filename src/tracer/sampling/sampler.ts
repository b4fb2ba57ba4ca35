import type { ImageDescription, Pattern } from '../description.ts';
import type { Stages } from '../stages.ts';
import type { Tracer } from '../tracer.ts';
import { newVec3, type Vec3 } from '../vectors.ts';
import { Random, scramble } from './random.ts';

/**
 * The state of the sample being traced. It depends only on the pixel and the
 * sample's number.
 */
export interface Sampler {
  pattern: Pattern;
  count: number;
  /** The width of the area that a pixel's samples cover, in pixels. */
  spread: number;
  /** Steps that visit every cell once, each in another scattered order. */
  strides: Int32Array;
  random: Random;
  pixelSeed: number;
  index: number;
  /**
   * How many points this sample has drawn: for the pixel, the lens, each light.
   */
  draws: number;
}

function commonFactor(a: number, b: number): number {
  return b === 0 ? a : commonFactor(b, a % b);
}

export function createSampler({
  samples,
  sampling,
}: ImageDescription): Sampler {
  const strides = Int32Array.from(
    [0.618, 0.414, 0.732, 0.236, 0.303],
    (share) => {
      let stride = Math.ceil(share * samples);
      while (commonFactor(stride, samples) > 1) stride++;
      return stride;
    },
  );
  return {
    pattern: sampling,
    count: samples,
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
  sampler.pixelSeed = (Math.imul(i * 256, 0x9e3779b1) ^ (j * 256)) >> 1;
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
  pattern: Pattern,
): Vec3 {
  const { count, strides, index } = sampler;
  const draw = sampler.draws++;
  const seed = scramble(scramble(sampler.pixelSeed) + draw);
  const start = seed >>> 2;
  sampler.random.seed(seed + scramble(index + 1));
  const cell = (start + index * strides[draw % strides.length]!) % count;
  return this.samplePixel(newVec3(), pattern, cell, count, sampler.random);
}
