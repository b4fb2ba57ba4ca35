import { vec3 } from 'gl-matrix';
import { newRay, type Ray } from './ray.ts';
import type { Stages } from './stages.ts';
import type { Tracer } from './tracer.ts';
import type { Vec3 } from './vectors.ts';

/** The ray through the centre of the pixel in column i and row j. */
export function primaryRay(
  this: Stages,
  tracer: Tracer,
  i: number,
  j: number,
): Ray {
  const ray = newRay();
  ray.mint = tracer.eyeErrorBound;
  const x = this.pixelCentre(i);
  const y = this.pixelCentre(j);
  return this.getRay(ray, tracer.camera, x, y);
}

/** Red grows from left to right, and green from top to bottom. */
export function uvPixel(
  this: Stages,
  out: Vec3,
  tracer: Tracer,
  i: number,
  j: number,
): Vec3 {
  const { width, height } = tracer.camera;
  const red = this.pixelCentre(i) / width;
  const green = this.pixelCentre(j) / height;
  vec3.set(out, red, green, 0);
  return out;
}
