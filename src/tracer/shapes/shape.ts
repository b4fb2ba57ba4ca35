import { vec3 } from 'gl-matrix';
import type { ObjectDescription } from '../description.ts';
import type { Material } from '../light/material.ts';
import type { Ray } from '../ray.ts';
import type { Stages } from '../stages.ts';
import { magnitude, newVec3, normalize, type Vec3 } from '../vectors.ts';
import { createDisk, type Disk } from './disk.ts';
import { createPlane, type Plane } from './plane.ts';
import type { Sphere } from './sphere.ts';
import { createTriangle, type Triangle } from './triangle.ts';

type Geometry = {
  /**
   * The size of the largest number that enters the shape's intersection test.
   */
  reach: number;
} & (
  | ({ type: 'sphere' } & Sphere)
  | ({ type: 'plane' } & Plane)
  | ({ type: 'disk' } & Disk)
  | ({ type: 'triangle' } & Triangle)
);

/** `index` is the shape's place in the scene's list of objects. */
export type Shape = Geometry & { index: number; material: Material };

function createGeometry(object: ObjectDescription): Geometry {
  switch (object.type) {
    case 'sphere': {
      const { center, radius } = object;
      return {
        type: 'sphere',
        reach: magnitude(center) + radius,
        center: newVec3(center),
        radius,
      };
    }
    case 'plane': {
      const plane = createPlane(object.normal, object.d);
      return { type: 'plane', reach: Math.abs(plane.d), ...plane };
    }
    case 'disk': {
      const { center, normal, radius } = object;
      return {
        type: 'disk',
        reach: magnitude(center),
        ...createDisk(center, normal, radius),
      };
    }
    case 'triangle': {
      const { vertices } = object;
      return {
        type: 'triangle',
        reach: Math.max(...vertices.map(magnitude)),
        ...createTriangle(...vertices),
      };
    }
  }
}

/**
 * The shape for an object, or undefined for a triangle with no area, which
 * nothing can hit.
 */
export function createShape(
  object: ObjectDescription,
  index: number,
  material: Material,
): Shape | undefined {
  const geometry = createGeometry(object);
  if (
    geometry.type === 'triangle' &&
    !Number.isFinite(magnitude(geometry.normal))
  )
    return undefined;
  return { index, material, ...geometry };
}

const unusedWeights = newVec3();

/** The t at which the ray meets any kind of shape. */
export function intersect(stages: Stages, ray: Ray, shape: Shape): number {
  switch (shape.type) {
    case 'sphere':
      return stages.intersectSphere(ray, shape);
    case 'plane':
      return stages.intersectPlane(ray, shape);
    case 'disk':
      return stages.intersectDisk(ray, shape);
    case 'triangle':
      return stages.intersectTriangle(ray, shape, unusedWeights);
  }
}

/** The unit normal at a point of the shape. A sphere's points outwards. */
export function normalAt(out: Vec3, shape: Shape, point: Vec3): Vec3 {
  if (shape.type === 'sphere') {
    vec3.subtract(out, point, shape.center);
    return normalize(out, out);
  }
  vec3.copy(out, shape.normal);
  return out;
}
