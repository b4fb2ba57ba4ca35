import { vec3 } from 'gl-matrix';
import type { Tracer } from '../tracer.ts';
import { newVec3, normalize, type Vec3 } from '../vectors.ts';
import type { Light } from '../world.ts';
import { squareToDisk } from './patterns.ts';
import { drawPoint } from './sampler.ts';

/** Two unit vectors at right angles to each other and to `axis`. */
export function axesAround(first: Vec3, second: Vec3, axis: Vec3): void {
  if (Math.abs(axis[0]) > Math.abs(axis[1]))
    vec3.set(first, -axis[2], 0, axis[0]);
  else vec3.set(first, 0, axis[2], -axis[1]);
  vec3.cross(second, axis, first);
  normalize(first, first);
  normalize(second, second);
}

const lamp = newVec3();
const across = newVec3();
const upward = newVec3();
const disk = newVec3();

/**
 * A lamp with a radius is a disk that faces the point; this picks a spot on it.
 */
export function pointOnLight(tracer: Tracer, light: Light, point: Vec3): Vec3 {
  if (light.radius === 0) return light.position;

  vec3.subtract(lamp, light.position, point);
  axesAround(across, upward, lamp);
  squareToDisk(disk, drawPoint(tracer, 'stratified'));
  vec3.scaleAndAdd(lamp, light.position, across, light.radius * disk[0]);
  vec3.scaleAndAdd(lamp, lamp, upward, light.radius * disk[1]);
  return lamp;
}
