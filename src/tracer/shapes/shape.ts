import { vec3 } from 'gl-matrix';
import type { Material } from '../materials/material.ts';
import type { Ray } from '../ray.ts';
import type { Stages } from '../stages.ts';
import { newVec3, normalize, type Vec3 } from '../vectors.ts';
import type { Disk } from './disk.ts';
import { meshFaceNormal, type Mesh } from './mesh.ts';
import type { Plane } from './plane.ts';
import type { Sphere } from './sphere.ts';
import type { Triangle } from './triangle.ts';

export type Geometry =
  | ({ type: 'sphere' } & Sphere)
  | ({ type: 'plane' } & Plane)
  | ({ type: 'disk' } & Disk)
  | ({ type: 'triangle'; normal: Vec3 } & Triangle)
  | { type: 'mesh'; mesh: Mesh };

/** It holds a shape, with room to spare for rounding. */
export interface BoundingSphere {
  x: number;
  y: number;
  z: number;
  radius: number;
}

export type Shape = Geometry & {
  /** Its place in the scene's list of objects. */
  index: number;
  material: Material;
  /** The size of the largest number that enters its intersection test. */
  magnitude: number;
  /** A plane has none, and a sphere needs none. */
  boundingSphere: BoundingSphere | null;
};

/** A place on a triangle, which a hit on one fills in. */
export interface FacePoint {
  /** Which of a mesh's triangles. */
  face: number;
  /** Those of its corners. */
  weights: Vec3;
}

export function newFacePoint(): FacePoint {
  return { face: 0, weights: newVec3() };
}

/**
 * The t at which the ray meets any kind of shape. With `any`, it need not be
 * the nearest.
 */
export function intersect(
  this: Stages,
  ray: Ray,
  shape: Shape,
  any: boolean,
  place: FacePoint,
): number {
  switch (shape.type) {
    case 'sphere':
      return this.intersectSphere(ray, shape);
    case 'plane':
      return this.intersectPlane(ray, shape);
    case 'disk':
      return this.intersectDisk(ray, shape);
    case 'triangle':
      return this.intersectTriangle(ray, shape, place.weights);
    default:
      return this.intersectMesh(ray, shape.mesh, any, place);
  }
}

/** A sphere's normal points from its centre through the point. */
export function sphereNormal(out: Vec3, sphere: Sphere, point: Vec3): Vec3 {
  vec3.subtract(out, point, sphere.center);
  return normalize(out, out);
}

/** The unit normal on a shape's outer side, at a point of it. */
export function outwardNormal(
  this: Stages,
  out: Vec3,
  shape: Shape,
  point: Vec3,
  face: number,
): Vec3 {
  if (shape.type === 'sphere') return this.sphereNormal(out, shape, point);
  if (shape.type === 'mesh') return meshFaceNormal(out, shape.mesh, face);
  vec3.copy(out, shape.normal);
  return out;
}
