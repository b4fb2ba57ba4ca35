import { vec3 } from 'gl-matrix';
import { MISS, type Ray } from '../ray.ts';
import type { Stages } from '../stages.ts';
import { newVec3, type Vec3 } from '../vectors.ts';
import { createPlane, type Plane } from './plane.ts';

/** The part of a plane that lies within `radius` of `center`. */
export interface Disk extends Plane {
  center: Vec3;
  radius: number;
}

export function createDisk(center: Vec3, normal: Vec3, radius: number): Disk {
  return {
    ...createPlane(normal, vec3.dot(center, normal)),
    center: newVec3(center),
    radius,
  };
}

export function intersectDisk(this: Stages, ray: Ray, disk: Disk): number {
  const t = this.intersectPlane(ray, disk);
  if (t === MISS) return MISS;
  const point = this.pointAt(newVec3(), ray, t);
  return vec3.squaredDistance(point, disk.center) <= disk.radius * disk.radius
    ? t
    : MISS;
}
