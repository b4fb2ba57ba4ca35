import { combine } from '../tracer/camera/camera.ts';
import { getRay } from '../tracer/camera/get-ray.ts';
import { worldToScreen } from '../tracer/camera/world-to-screen.ts';
import { MISS, pointAt } from '../tracer/ray.ts';
import { intersect, type Shape } from '../tracer/shapes/shape.ts';
import type { Swap } from '../tracer/stages.ts';
import { newVec3 } from '../tracer/vectors.ts';

export const DEPTH_BUFFER_STEPS = 2 ** 16 - 1;

const point = newVec3();

/** Sound ways to do a stage differently, which the chapters set beside the tracer's own. */
export const variants = {
  'by-matrix': () => ({ getRay }),

  'by-matrix-far': () => ({ getRay: (out, camera, x, y) => getRay(out, camera, x, y, 1) }),

  'invert-per-pixel': () => ({
    getRay(out, camera, x, y) {
      combine(camera);
      return getRay(out, camera, x, y);
    },
  }),

  /** Chooses between surfaces as a rasterizer does: by NDC depth in 16 bits, where the first drawn wins a tie. */
  'depth-buffer': () => ({
    nearestHit(hit, { stages, world, camera }, ray) {
      let winner: Shape | null = null;
      let stored = Infinity;
      hit.t = MISS;
      for (const shape of world.shapes) {
        const t = intersect(stages, ray, shape);
        if (t === MISS || !worldToScreen(point, camera, pointAt(point, ray, t))) continue;
        const depth = Math.round(point[2] * DEPTH_BUFFER_STEPS);
        if (depth >= stored) continue;
        stored = depth;
        winner = shape;
        hit.t = t;
      }
      if (winner) stages.describeHit(hit, stages, ray, winner);
      return winner;
    },
    inShadow: () => false,
  }),
} satisfies Record<string, Swap>;
