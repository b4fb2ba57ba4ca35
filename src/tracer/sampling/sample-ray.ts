import { vec3 } from 'gl-matrix';
import { primaryRay } from '../pixel.ts';
import type { Ray } from '../ray.ts';
import type { Tracer } from '../tracer.ts';
import { newVec3, type Vec3 } from '../vectors.ts';
import { squareToDisk } from './patterns.ts';
import { drawPoint, startSample } from './sampler.ts';

const disk = newVec3();

/** The ray for one of a pixel's samples. A lone sample takes the centre. */
export function sampleRay(
  tracer: Tracer,
  i: number,
  j: number,
  index: number,
): Ray {
  const { sampler, camera, stages } = tracer;
  startSample(sampler, i, j, index);
  if (sampler.count > 1) {
    const place = drawPoint(tracer, sampler.pattern);
    i += (place[0] - 0.5) * sampler.spread;
    j += (place[1] - 0.5) * sampler.spread;
  }

  const ray = primaryRay(tracer, i, j);
  if (camera.aperture === 0) return ray;
  squareToDisk(disk, drawPoint(tracer, 'stratified'));
  return stages.getLensRay(ray, camera, disk);
}

/** Works out three values for one sample of a pixel. */
export type Sample = (
  out: Vec3,
  i: number,
  j: number,
  index: number,
) => unknown;

const value = newVec3();

/** Folds samples `first` to `end` − 1 into the mean of those before them. */
export function accumulate(
  mean: Vec3,
  sample: Sample,
  i: number,
  j: number,
  first: number,
  end: number,
): Vec3 {
  vec3.scale(mean, mean, first);
  for (let index = first; index < end; index++) {
    sample(value, i, j, index);
    vec3.add(mean, mean, value);
  }
  vec3.scale(mean, mean, 1 / end);
  return mean;
}
