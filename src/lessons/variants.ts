import { vec3 } from 'gl-matrix';
import { combine } from '../tracer/camera/camera.ts';
import { getRay } from '../tracer/camera/get-ray.ts';
import { worldToScreen } from '../tracer/camera/world-to-screen.ts';
import { inRange, MISS, pointAt } from '../tracer/ray.ts';
import type { Shape } from '../tracer/shapes/shape.ts';
import type { Stages } from '../tracer/stages.ts';
import { newVec3 } from '../tracer/vectors.ts';

/** A swap that may have a tolerance for the reader to set. */
export type TunableSwap = (stages: Stages, epsilon: number) => Partial<Stages>;

/** Makes all of a tree's items one leaf, which is opened if the walk's first box was entered. */
const oneLeaf: Partial<Stages> = {
  nextLeaf(walk) {
    walk.first = 0;
    walk.end = walk.bvh.itemCount;
    return walk.waiting-- > 0;
  },
};

/** Tests every shape and every triangle. */
export const withoutTree: Partial<Stages> = {
  ...oneLeaf,
  startWalk(walk) {
    walk.waiting = 1;
  },
};

export const DEPTH_BUFFER_STEPS = 2 ** 16 - 1;

const point = newVec3();

/** Other ways to do a stage, not mistakes of the bug catalogue, which the chapters set beside the tracer's own. */
export const variants = {
  'by-matrix': () => ({ getRay }),

  'by-matrix-far': () => ({ getRay: (out, camera, x, y) => getRay(out, camera, x, y, 1) }),

  /** The quadratic formula as it is written, whose discriminant subtracts two huge numbers for a far sphere. */
  'sphere-quadratic': () => ({
    intersectSphere(ray, { center, radius }) {
      const offset = vec3.subtract(point, ray.origin, center);
      const half = vec3.dot(offset, ray.direction);
      const root = Math.sqrt(half * half - (vec3.squaredLength(offset) - radius * radius));
      return inRange(ray, -half - root) ? -half - root : inRange(ray, root - half) ? root - half : MISS;
    },
  }),

  'no-tree': () => withoutTree,

  'one-box': () => oneLeaf,

  'no-shadows': () => ({ inShadow: () => false }),

  /** Glass that reflects only where nothing can get through. */
  'no-fresnel': (stages) => ({ fresnel: (cosine, eta) => Math.floor(stages.fresnel(cosine, eta)) }),

  'invert-per-pixel': () => ({
    getRay(out, camera, x, y) {
      combine(camera);
      return getRay(out, camera, x, y);
    },
  }),

  /** Chooses between surfaces as a rasterizer does: by NDC depth in 16 bits, where the first listed wins a tie. */
  'depth-buffer': () => ({
    nearestHit(hit, { stages, world, camera }, ray) {
      let winner: Shape | null = null;
      let stored = Infinity;
      hit.t = MISS;
      for (const shape of world.shapes) {
        const t = stages.intersect(stages, ray, shape, false);
        if (t === MISS || !worldToScreen(point, camera, pointAt(point, ray, t))) continue;
        const depth = Math.round(point[2] * DEPTH_BUFFER_STEPS);
        if (depth > stored || (depth === stored && winner && winner.index < shape.index)) continue;
        stored = depth;
        winner = shape;
        hit.t = t;
      }
      if (winner) stages.describeHit(hit, stages, ray, winner);
      return winner;
    },
    inShadow: () => false,
  }),
} satisfies Record<string, TunableSwap>;
