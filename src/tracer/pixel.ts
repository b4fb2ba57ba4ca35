import { vec3 } from 'gl-matrix';
import type { Ray } from './ray.ts';
import type { Tracer } from './tracer.ts';
import type { Vec3 } from './vectors.ts';

/** The ray through the centre of the pixel in column i and row j. */
export function primaryRay(tracer: Tracer, i: number, j: number): Ray {
  const { stages, camera } = tracer;
  const x = stages.pixelCentre(i);
  const y = stages.pixelCentre(j);
  return stages.getRay(tracer.pixelRay, camera, x, y);
}

/** Red grows from left to right, and green from top to bottom. */
export function uvPixel(out: Vec3, tracer: Tracer, i: number, j: number): Vec3 {
  const { stages, camera } = tracer;
  const red = stages.pixelCentre(i) / camera.width;
  const green = stages.pixelCentre(j) / camera.height;
  vec3.set(out, red, green, 0);
  return out;
}
