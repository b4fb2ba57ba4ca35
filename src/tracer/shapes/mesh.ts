import { vec3 } from 'gl-matrix';
import { newWalk, type Walk } from '../bvh/walk.ts';
import type { Hit } from '../hit.ts';
import { MISS, newRay, type Ray } from '../ray.ts';
import type { Stages } from '../stages.ts';
import { newVec3, normalize, type Vec3 } from '../vectors.ts';
import type { MeshData } from './mesh-data.ts';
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
  walk: Walk;
  /** The triangle of the latest hit. */
  face: number;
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
    walk: newWalk(data.bvh),
    face: 0,
  };
}

export function loadTriangle(
  out: Triangle,
  data: MeshData,
  face: number,
): Triangle {
  const { positions, corners } = data;
  const a = 3 * corners[3 * face]!;
  const b = 3 * corners[3 * face + 1]!;
  const c = 3 * corners[3 * face + 2]!;
  const x = positions[a]!;
  const y = positions[a + 1]!;
  const z = positions[a + 2]!;
  vec3.set(out.V0, x, y, z);
  vec3.set(
    out.E1,
    positions[b]! - x,
    positions[b + 1]! - y,
    positions[b + 2]! - z,
  );
  vec3.set(
    out.E2,
    positions[c]! - x,
    positions[c + 1]! - y,
    positions[c + 2]! - z,
  );
  return out;
}

const triangle = createTriangle(newVec3(), newVec3(), newVec3());
const localRay = newRay();

/** The nearest hit, or with `any`, the first that turns up. */
export function intersectMesh(
  stages: Stages,
  ray: Ray,
  mesh: Mesh,
  weights: Vec3,
  any: boolean,
): number {
  const { data, walk } = mesh;
  vec3.subtract(localRay.origin, ray.origin, mesh.translate);
  vec3.multiply(localRay.origin, localRay.origin, mesh.shrink);
  vec3.multiply(localRay.direction, ray.direction, mesh.shrink);
  const stretch = vec3.length(localRay.direction);
  vec3.scale(localRay.direction, localRay.direction, 1 / stretch);
  localRay.mint = stretch * ray.mint;
  localRay.maxt = stretch * ray.maxt;

  let nearest = MISS;

  stages.startWalk(walk, stages, localRay);
  while (stages.nextLeaf(walk, stages)) {
    for (let face = walk.first; face < walk.end; face++) {
      loadTriangle(triangle, data, face);
      const t = stages.intersectTriangle(localRay, triangle, weights);
      if (t === MISS) continue;
      if (any) return t / stretch;
      localRay.maxt = nearest = t;
      mesh.face = face;
    }
  }
  return nearest / stretch;
}

/** Stretching a surface shrinks its normals along the same axis. */
function normalToWorld(normal: Vec3, mesh: Mesh): Vec3 {
  vec3.multiply(normal, normal, mesh.shrink);
  return normalize(normal, normal);
}

/** The normal of the triangle that was hit last. */
export function meshFaceNormal(out: Vec3, mesh: Mesh): Vec3 {
  faceNormal(out, loadTriangle(triangle, mesh.data, mesh.face));
  return normalToWorld(out, mesh);
}

/** A normal that turns smoothly from corner to corner. */
export function blendNormals(
  out: Vec3,
  N0: Vec3,
  N1: Vec3,
  N2: Vec3,
  weights: Vec3,
): Vec3 {
  vec3.scale(out, N0, weights[0]);
  vec3.scaleAndAdd(out, out, N1, weights[1]);
  vec3.scaleAndAdd(out, out, N2, weights[2]);
  return normalize(out, out);
}

const N0 = newVec3();
const N1 = newVec3();
const N2 = newVec3();
const blended = newVec3();
const fromV0 = newVec3();
const fromCorner = newVec3();

/** False if the file gave that corner of the latest hit no normal. */
function loadNormal(out: Vec3, { data, face }: Mesh, corner: number): boolean {
  const { normals, normalCorners } = data;
  const at = 3 * normalCorners[3 * face + corner]!;
  if (at < 0) return false;
  vec3.set(out, normals[at]!, normals[at + 1]!, normals[at + 2]!);
  return true;
}

/** Adds a share of the way up to a corner's tangent plane, from below it. */
function addRise(
  out: Vec3,
  offset: Vec3,
  normal: Vec3,
  side: number,
  share: number,
): void {
  const height = vec3.dot(offset, normal);
  if (side * height < 0) vec3.scaleAndAdd(out, out, normal, -share * height);
}

/**
 * Gives the latest hit its blended normal, and its bulge by Hanika's method.
 * False where the mesh has no usable normals.
 */
export function blendHit(hit: Hit, mesh: Mesh, weights: Vec3): boolean {
  const { normal, bulge } = hit;
  if (!loadNormal(N0, mesh, 0) || !loadNormal(N1, mesh, 1)) return false;
  if (!loadNormal(N2, mesh, 2)) return false;
  blendNormals(blended, N0, N1, N2, weights);
  if (Number.isNaN(normalToWorld(blended, mesh)[0])) return false;

  const side = vec3.dot(blended, normal) < 0 ? -1 : 1;
  vec3.copy(hit.faceNormal, normal);
  vec3.scale(normal, blended, side);

  const { E1, E2 } = loadTriangle(triangle, mesh.data, mesh.face);
  vec3.scale(fromV0, E1, weights[1]);
  vec3.scaleAndAdd(fromV0, fromV0, E2, weights[2]);
  vec3.zero(bulge);
  addRise(bulge, fromV0, N0, side, weights[0]);
  vec3.subtract(fromCorner, fromV0, E1);
  addRise(bulge, fromCorner, N1, side, weights[1]);
  vec3.subtract(fromCorner, fromV0, E2);
  addRise(bulge, fromCorner, N2, side, weights[2]);
  vec3.multiply(bulge, bulge, mesh.scale);
  return true;
}
