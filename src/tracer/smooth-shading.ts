import { vec3 } from 'gl-matrix';
import type { Hit } from './hit.ts';
import { newVec3, normalize, type Vec3 } from './vectors.ts';

// Blended normals describe a curved surface, but rays meet flat triangles.
// These two stages keep a ray that leaves the one from running into the other.

const toLamp = newVec3();
/** Below this cosine, light only skims a triangle. */
const GRAZING = 0.2;

/** Moves a skimming shadow ray's origin out to the curved surface. */
export function liftToCurve(origin: Vec3, hit: Hit, lamp: Vec3): void {
  vec3.subtract(toLamp, lamp, hit.point);
  const cosine = vec3.dot(hit.faceNormal, toLamp) / vec3.length(toLamp);
  const share = Math.min(1, 1 - cosine / GRAZING);
  if (share > 0) vec3.scaleAndAdd(origin, origin, hit.bulge, share);
}

const R = newVec3();
/** The cosine with the face's normal that a reflection is raised to. */
const CLEARANCE = 0.01;

/** Turns a blended normal until the mirror direction clears the triangle. */
export function bendNormal(hit: Hit): void {
  const { normal, faceNormal, view } = hit;
  vec3.scale(R, normal, 2 * vec3.dot(normal, view));
  vec3.subtract(R, R, view);
  const least = Math.min(CLEARANCE, vec3.dot(view, faceNormal) / 2);
  const lack = least - vec3.dot(R, faceNormal);
  if (!(lack > 0)) return;

  // The normal of a mirror lies halfway between the two rays.
  vec3.scaleAndAdd(R, R, faceNormal, lack);
  normalize(R, R);
  vec3.add(normal, view, R);
  normalize(normal, normal);
}
