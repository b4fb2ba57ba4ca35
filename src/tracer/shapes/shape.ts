import { vec3 } from 'gl-matrix';
import type { Boxes } from '../bvh/box.ts';
import type { Emitter } from '../lights/emitters.ts';
import type { Material } from '../materials/material.ts';
import type { Ray } from '../ray.ts';
import type { Stages } from '../stages.ts';
import { newVec3, normalize, type Vec3 } from '../vectors.ts';
import type { Disk } from './disk.ts';
import { isInstance } from './instance.ts';
import { faceOf, type Mesh } from './mesh.ts';
import type { Plane } from './plane.ts';
import type { Quad } from './quad.ts';
import { boxFaceNormal, type SolidBox } from './solid-box.ts';
import type { Sphere } from './sphere.ts';
import { pointToObject, type Transform } from './transform.ts';
import { faceNormal, type Triangle } from './triangle.ts';

export type Geometry =
  | ({ type: 'sphere' } & Sphere)
  | ({ type: 'plane' } & Plane)
  | ({ type: 'disk' } & Disk)
  | ({ type: 'triangle'; normal: Vec3 } & Triangle)
  | { type: 'quad'; quad: Quad; normal: Vec3 }
  | { type: 'box'; box: SolidBox }
  | { type: 'mesh'; mesh: Mesh };

export type Shape = Geometry & {
  /** Its place in the scene's list of objects. */
  index: number;
  material: Material;
  /** A mesh always has one. A triangle or a quad has its corners moved. */
  transform: Transform | null;
  /** Pictures are laid on so as not to be mirrored in either handedness. */
  rightHanded: boolean;
  /** The size of the largest number that enters its intersection test. */
  magnitude: number;
  /** Its box in the world. A plane has none. */
  bounds: Boxes | null;
  /** How to sample it, if it glows and has an end. */
  emitter: Emitter | null;
};

/** A place on a triangle or a box, which a hit on one fills in. */
export interface FacePoint {
  /** Which of a mesh's triangles, or of a box's faces. */
  face: number;
  /** Those of a triangle's corners. */
  weights: Vec3;
}

export function newFacePoint(): FacePoint {
  return { face: 0, weights: newVec3() };
}

/** The t at which a ray meets a shape. With `any`, not always the nearest. */
export function intersect(
  this: Stages,
  ray: Ray,
  shape: Shape,
  any: boolean,
  place: FacePoint,
): number {
  return isInstance(shape)
    ? this.intersectInstance(ray, shape, any, place)
    : this.intersectShape(ray, shape, any, place);
}

/** The same, for a ray that is in the shape's own space. */
export function intersectShape(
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
    case 'quad':
      return this.intersectQuad(ray, shape.quad);
    case 'box':
      return this.intersectSolidBox(ray, shape.box, place);
    default:
      return this.intersectMesh(ray, shape.mesh, any, place);
  }
}

/** A sphere's normal points from its centre through the point. */
export function sphereNormal(out: Vec3, sphere: Sphere, point: Vec3): Vec3 {
  vec3.subtract(out, point, sphere.center);
  return normalize(out, out);
}

/** A point of the world, in a shape's own space. */
export function localPoint(shape: Shape, point: Vec3): Vec3 {
  const local = newVec3(point);
  if (shape.transform) pointToObject(local, point, shape.transform);
  return local;
}

/** The unit normal on a shape's outer side, at a point of it. */
export function outwardNormal(
  this: Stages,
  out: Vec3,
  shape: Shape,
  point: Vec3,
  face: number,
): Vec3 {
  if (shape.type === 'sphere')
    this.sphereNormal(out, shape, localPoint(shape, point));
  else if (shape.type === 'box') boxFaceNormal(out, face);
  else if (shape.type === 'mesh')
    faceNormal(out, faceOf(shape.mesh.data, face));
  else vec3.copy(out, shape.normal);

  if (shape.transform) this.transformNormal(out, out, shape.transform);
  return out;
}

export function materialAt(shape: Shape, face: number): Material {
  if (shape.type !== 'mesh' || !shape.mesh.materials) return shape.material;
  const { materials, data } = shape.mesh;
  return materials[data.faceMaterials[face]!] ?? shape.material;
}

/** Every material that a shape may show. */
export function materialsOf(shape: Shape): Material[] {
  const named = shape.type === 'mesh' ? shape.mesh.materials : null;
  return [shape.material, ...(named ?? [])];
}
