import { vec3 } from 'gl-matrix';
import type { CameraDescription } from '../tracer/description.ts';

/** Each of these has one rule, so its name says what is wrong. */
export type CameraProblem = 'target' | 'up' | 'fov' | 'near' | 'far';

/** The field that keeps a camera from taking a picture, if any. Scene files and the book's controls share these rules. */
export function cameraProblem({ eye, target, up, fov, near, far }: CameraDescription): CameraProblem | undefined {
  if (vec3.distance(eye, target) === 0) return 'target';
  if (vec3.length(up) === 0) return 'up';
  if (fov <= 0 || fov >= 180) return 'fov';
  if (near <= 0) return 'near';
  if (far <= near) return 'far';
  return undefined;
}
