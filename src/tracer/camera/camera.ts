import { mat4, vec3 } from 'gl-matrix';
import type { CameraDescription, Handedness } from '../description.ts';
import {
  newMat4,
  newVec4,
  radians,
  vec3In,
  type Mat4,
  type Precision,
  type Vec3,
  type Vec4,
} from '../vectors.ts';
import { chooseUp, lookAtLH, lookAtRH } from './look-at.ts';
import { perspectiveFovLH_ZO, perspectiveFovRH_ZO } from './perspective.ts';
import { viewport } from './viewport.ts';

/**
 * Each matrix is named destination-from-source, so that neighbours in a product
 * share a word.
 */
export interface CameraMatrices {
  cameraFromWorld: Mat4;
  clipFromCamera: Mat4;
  screenFromClip: Mat4;
  screenFromWorld: Mat4;
  worldFromScreen: Mat4;
}

export interface Camera extends CameraMatrices {
  width: number;
  height: number;
  eye: Vec3;
  /** The camera's right, up and viewing directions, in world space. */
  s: Vec3;
  u: Vec3;
  f: Vec3;
  tanHalfFov: number;
  aspect: number;
  aperture: number;
  focusDistance: number;
  /** Room for one homogeneous point, in the camera's precision. */
  scratch: Vec4;
}

export interface CameraStages {
  chooseUp: typeof chooseUp;
  lookAt: typeof lookAtLH;
  perspective: typeof perspectiveFovLH_ZO;
  viewport: typeof viewport;
}

export function cameraStages(handedness: Handedness): CameraStages {
  return handedness === 'left'
    ? { chooseUp, lookAt: lookAtLH, perspective: perspectiveFovLH_ZO, viewport }
    : {
        chooseUp,
        lookAt: lookAtRH,
        perspective: perspectiveFovRH_ZO,
        viewport,
      };
}

/** Joins view, projection and viewport into one matrix, and inverts it. */
export function combine(camera: CameraMatrices): void {
  const { screenFromWorld, worldFromScreen } = camera;
  mat4.multiply(screenFromWorld, camera.screenFromClip, camera.clipFromCamera);
  mat4.multiply(screenFromWorld, screenFromWorld, camera.cameraFromWorld);
  mat4.invert(worldFromScreen, screenFromWorld);
}

/**
 * Works out all that a camera needs, once per picture. With `Float32Array`,
 * every vector and matrix is rounded to single precision as it is stored.
 */
export function createCamera(
  description: CameraDescription,
  { width, height }: { width: number; height: number },
  stages: CameraStages = cameraStages(description.handedness),
  precision: Precision = Float64Array,
): Camera {
  const eye = vec3In(precision, description.eye);
  const target = vec3In(precision, description.target);
  const up = stages.chooseUp(eye, target, vec3In(precision, description.up));
  const fov = radians(description.fov);
  const lens = {
    fov,
    width,
    height,
    near: description.near,
    far: description.far,
  };

  const view = stages.lookAt(newMat4(precision), eye, target, up);
  const ahead = description.handedness === 'left' ? 1 : -1;
  const camera: Camera = {
    width,
    height,
    eye,
    s: vec3In(precision, [view[0], view[4], view[8]]),
    u: vec3In(precision, [view[1], view[5], view[9]]),
    f: vec3In(precision, [ahead * view[2], ahead * view[6], ahead * view[10]]),
    tanHalfFov: Math.tan(fov / 2),
    aspect: width / height,
    aperture: description.aperture ?? 0,
    focusDistance: description.focusDistance ?? vec3.distance(eye, target),
    cameraFromWorld: view,
    clipFromCamera: stages.perspective(newMat4(precision), lens),
    screenFromClip: stages.viewport(newMat4(precision), width, height),
    screenFromWorld: newMat4(precision),
    worldFromScreen: newMat4(precision),
    scratch: newVec4(precision),
  };
  combine(camera);
  return camera;
}
