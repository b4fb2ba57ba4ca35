import {
  cameraStages,
  type Camera,
  type CameraStages,
} from './camera/camera.ts';
import { getRayManual } from './camera/get-ray.ts';
import { pixelCentre } from './camera/viewport.ts';
import { castRay } from './cast-ray.ts';
import type { Handedness } from './description.ts';
import { encode } from './encode.ts';
import { describeHit, nearestHit, surfaceOffset } from './hit.ts';
import { background } from './light/background.ts';
import { reflect } from './light/reflect.ts';
import { shade } from './light/shade.ts';
import { inShadow } from './light/shadow.ts';
import { specular, specularPhong } from './light/specular.ts';
import type { Ray } from './ray.ts';
import { intersectDisk } from './shapes/disk.ts';
import { intersectPlane } from './shapes/plane.ts';
import { intersectSphere } from './shapes/sphere.ts';
import { intersectTriangle } from './shapes/triangle.ts';

/**
 * The table that a tracer is assembled from. Stages call each other through it,
 * so any can be swapped.
 */
export interface Stages extends CameraStages {
  pixelCentre: typeof pixelCentre;
  getRay: (out: Ray, camera: Camera, x: number, y: number) => Ray;
  intersectSphere: typeof intersectSphere;
  intersectPlane: typeof intersectPlane;
  intersectDisk: typeof intersectDisk;
  intersectTriangle: typeof intersectTriangle;
  nearestHit: typeof nearestHit;
  describeHit: typeof describeHit;
  surfaceOffset: typeof surfaceOffset;
  inShadow: typeof inShadow;
  specular: typeof specular;
  specularPhong: typeof specularPhong;
  shade: typeof shade;
  reflect: typeof reflect;
  background: typeof background;
  castRay: typeof castRay;
  encode: typeof encode;
}

/**
 * Replacements for some stages. It is given the table so far, so a replacement
 * can wrap the original.
 */
export type Swap = (stages: Stages) => Partial<Stages>;

export function assembleStages(
  handedness: Handedness,
  swaps: readonly Swap[] = [],
): Stages {
  const standard: Stages = {
    ...cameraStages(handedness),
    pixelCentre,
    // Built by hand, a direction never passes through world coordinates, so it
    // is exact anywhere.
    getRay: getRayManual,
    intersectSphere,
    intersectPlane,
    intersectDisk,
    intersectTriangle,
    nearestHit,
    describeHit,
    surfaceOffset,
    inShadow,
    specular,
    specularPhong,
    shade,
    reflect,
    background,
    castRay,
    encode,
  };
  return swaps.reduce<Stages>(
    (stages, swap) => ({ ...stages, ...swap(stages) }),
    standard,
  );
}
