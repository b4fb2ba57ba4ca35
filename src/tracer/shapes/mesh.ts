import { vec3 } from 'gl-matrix';
import { newTree, type Tree } from '../bvh/walk.ts';
import { MISS, newRay, type Ray } from '../ray.ts';
import type { Stages } from '../stages.ts';
import { newVec3, normalize, type Vec3 } from '../vectors.ts';
import type { MeshData } from './mesh-data.ts';
import type { FacePoint } from './shape.ts';
import { createTriangle, faceNormal, type Triangle } from './triangle.ts';

/**
 * Mesh data placed in a scene. Rays move into its coordinates, so that its tree
 * serves for any placing.
 */
export interface Mesh {
  data: MeshData;
  scale: Vec3;
  /** One over the scale. */
  shrink: Vec3;
  translate: Vec3;
  smooth: boolean;
  tree: Tree;
}

export function createMesh(
  data: MeshData,
  placing: Pick<Mesh, 'scale' | 'translate' | 'smooth'>,
): Mesh {
  return {
    data,
    scale: newVec3(placing.scale),
    shrink: vec3.inverse(newVec3(), placing.scale) as Vec3,
    translate: newVec3(placing.translate),
    smooth: placing.smooth && data.normalCorners.length > 0,
    tree: newTree(data.bvh),
  };
}

function cornerOf({ positions, corners }: MeshData, at: number): Vec3 {
  const x = 3 * corners[at]!;
  return newVec3([positions[x]!, positions[x + 1]!, positions[x + 2]!]);
}

/** One of a mesh's triangles, in the mesh's coordinates. */
export function faceOf(data: MeshData, face: number): Triangle {
  const at = 3 * face;
  return createTriangle(
    cornerOf(data, at),
    cornerOf(data, at + 1),
    cornerOf(data, at + 2),
  );
}

/** The nearest hit, or with `any`, the first that turns up. */
export function intersectMesh(
  this: Stages,
  ray: Ray,
  mesh: Mesh,
  any: boolean,
  place: FacePoint,
): number {
  const localRay = newRay();
  vec3.subtract(localRay.origin, ray.origin, mesh.translate);
  vec3.multiply(localRay.origin, localRay.origin, mesh.shrink);
  vec3.multiply(localRay.direction, ray.direction, mesh.shrink);
  const stretch = vec3.length(localRay.direction);
  vec3.scale(localRay.direction, localRay.direction, 1 / stretch);
  localRay.mint = stretch * ray.mint;
  localRay.maxt = stretch * ray.maxt;

  let nearest = MISS;
  const walk = this.startWalk(mesh.tree, localRay);
  while (this.nextLeaf(walk)) {
    for (let face = walk.first; face < walk.end; face++) {
      const triangle = faceOf(mesh.data, face);
      const t = this.intersectTriangle(localRay, triangle, place.weights);
      if (t === MISS) continue;
      place.face = face;
      if (any) return t / stretch;
      localRay.maxt = nearest = t;
    }
  }
  return nearest / stretch;
}

/** Stretching a surface shrinks its normals along the same axis. */
export function normalToWorld(normal: Vec3, mesh: Mesh): Vec3 {
  vec3.multiply(normal, normal, mesh.shrink);
  return normalize(normal, normal);
}

export function meshFaceNormal(out: Vec3, mesh: Mesh, face: number): Vec3 {
  return normalToWorld(faceNormal(out, faceOf(mesh.data, face)), mesh);
}
