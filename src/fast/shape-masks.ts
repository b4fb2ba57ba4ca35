import type { Boxes } from '../tracer/bvh/box.ts';
import type { Ray } from '../tracer/ray.ts';
import { faceCrossed, project, type Viewpoint } from './viewpoints.ts';

// The light buffer for a few shapes. Each cell of each face has a bit for each shape whose box it shows.

const SIDE = 32;

/** The row or column of a coordinate from −1 to 1, give or take some rounding. */
function lineOf(u: number): number {
  return (u * (SIDE / 2 - 0.01) + SIDE / 2) | 0;
}

function cellOf(viewpoint: number, face: number, u: number, v: number): number {
  return SIDE * (SIDE * (6 * viewpoint + face) + lineOf(v)) + lineOf(u);
}

export function buildShapeMasks(boxes: Boxes[], viewpoints: Viewpoint[]): Int32Array {
  const masks = new Int32Array(6 * SIDE * SIDE * viewpoints.length);
  const span = new Float32Array(5);
  viewpoints.forEach(({ point, error }, viewpoint) => {
    for (let face = 0; face < 6; face++) {
      for (const [bit, box] of boxes.entries()) {
        if (!project(span, 0, box, 0, { point, error, face })) continue;
        const width = lineOf(span[2]!) - lineOf(span[1]!) + 1;
        const last = cellOf(viewpoint, face, span[1]!, span[4]!);
        for (let row = cellOf(viewpoint, face, span[1]!, span[3]!); row <= last; row += SIDE)
          for (let cell = row; cell < row + width; cell++) masks[cell]! |= 1 << bit;
      }
    }
  });
  return masks;
}

/** The bits of the shapes that a ray through a viewpoint may hit. */
export function maskFor(masks: Int32Array, viewpoint: number, ray: Ray): number {
  const place = { u: 0, v: 0 };
  const face = faceCrossed(place, ray, viewpoint);
  return masks[cellOf(viewpoint, face, place.u, place.v)]!;
}
