import { setRows, type Mat4 } from '../vectors.ts';

export interface Lens {
  /** Vertical, in radians. */
  fov: number;
  width: number;
  height: number;
  near: number;
  far: number;
}

/** Left-handed, depth from zero to one. The fov is vertical, in radians. */
export function perspectiveFovLH_ZO(out: Mat4, lens: Lens): Mat4 {
  const { fov, width, height, near, far } = lens;
  const my = 1 / Math.tan(fov / 2);
  const mx = (my * height) / width;
  const A = far / (far - near);
  const B = -near * A;

  // prettier-ignore
  return setRows(out,
    [mx,  0, 0, 0],
    [ 0, my, 0, 0],
    [ 0,  0, A, B],
    [ 0,  0, 1, 0]);
}

/** Stretches depth from [0, 1] to [−1, 1]: the new z is 2z − w. */
function toNegativeOne(matrix: Mat4): Mat4 {
  matrix[10] = 2 * matrix[10] - matrix[11];
  matrix[14] = 2 * matrix[14] - matrix[15];
  return matrix;
}

/**
 * A right-handed camera looks along −z, so whatever multiplies z changes sign.
 */
function toRightHanded(matrix: Mat4): Mat4 {
  matrix[10] *= -1;
  matrix[11] *= -1;
  return matrix;
}

export function perspectiveFovLH_NO(out: Mat4, lens: Lens): Mat4 {
  return toNegativeOne(perspectiveFovLH_ZO(out, lens));
}

export function perspectiveFovRH_ZO(out: Mat4, lens: Lens): Mat4 {
  return toRightHanded(perspectiveFovLH_ZO(out, lens));
}

export function perspectiveFovRH_NO(out: Mat4, lens: Lens): Mat4 {
  return toRightHanded(perspectiveFovLH_NO(out, lens));
}
