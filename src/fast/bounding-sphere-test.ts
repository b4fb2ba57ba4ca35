import { MISS, type Ray } from '../tracer/ray.ts';
import { intersect, type BoundingSphere, type FacePoint, type Shape } from '../tracer/shapes/shape.ts';
import type { Stages } from '../tracer/stages.ts';

function passes({ origin, direction }: Ray, sphere: BoundingSphere): boolean {
  const x = sphere.x - origin[0];
  const y = sphere.y - origin[1];
  const z = sphere.z - origin[2];
  const closest = x * direction[0] + y * direction[1] + z * direction[2];
  const squared = x * x + y * y + z * z;
  const outside = squared * (1 - 1e-13) - sphere.radius * sphere.radius;
  return outside > (closest * (closest + Math.abs(closest))) / 2;
}

/** `intersect`, after the cheapest test there is: does the ray come near? */
export function intersectIfNear(this: Stages, ray: Ray, shape: Shape, any: boolean, place: FacePoint): number {
  if (shape.boundingSphere !== null && passes(ray, shape.boundingSphere)) return MISS;
  return intersect.call(this, ray, shape, any, place);
}
