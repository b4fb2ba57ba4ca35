import { setRows, type Mat4 } from '../vectors.ts';

/** From NDC, where y points up, to the screen, where y points down. */
export function viewport(out: Mat4, width: number, height: number): Mat4 {
  const halfW = width / 2;
  const halfH = height / 2;

  // prettier-ignore
  return setRows(out,
    [halfW,      0, 0, halfW],
    [    0, -halfH, 0, halfH],
    [    0,      0, 1,     0],
    [    0,      0, 0,     1]);
}

/** Pixel number i covers the screen from i to i + 1. */
export function pixelCentre(index: number): number {
  return index + 0.5;
}
