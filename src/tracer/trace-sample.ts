import { sampleRay } from './sampling/sample-ray.ts';
import type { Tracer } from './tracer.ts';
import type { Vec3 } from './vectors.ts';

/** The colour of one sample of a pixel is the colour seen along its ray. */
export function traceSample(
  out: Vec3,
  tracer: Tracer,
  i: number,
  j: number,
  index: number,
): Vec3 {
  const ray = sampleRay(tracer, i, j, index);
  return tracer.stages.castRay(out, tracer, ray, 0);
}
