import { vec3 } from 'gl-matrix';
import type { CameraDescription } from '../tracer/description.ts';

export interface CameraProblem {
  field: 'target' | 'up' | 'fov' | 'near' | 'far';
  /** Completes a sentence that starts with the field's name. */
  message: string;
}

/** Why a camera can take no picture, if it cannot. Scene files and the book's controls share these rules. */
export function cameraProblem({ eye, target, up, fov, near, far }: CameraDescription): CameraProblem | undefined {
  if (vec3.distance(eye, target) === 0) return { field: 'target', message: 'must differ from the eye' };
  if (vec3.length(up) === 0) return { field: 'up', message: 'must not be zero' };
  if (fov <= 0 || fov >= 180) return { field: 'fov', message: 'must be more than 0 and less than 180 degrees' };
  if (near <= 0) return { field: 'near', message: 'must be more than 0' };
  if (far <= near) return { field: 'far', message: 'must be more than near' };
  return undefined;
}
