import { vec3 } from 'gl-matrix';
import { MISS, newRay } from '../tracer/ray.ts';
import type { Shape } from '../tracer/shapes/shape.ts';
import { createTriangle } from '../tracer/shapes/triangle.ts';
import { newVec3 } from '../tracer/vectors.ts';
import { withoutTree, type TunableSwap } from './variants.ts';

const wholeLine = { ...newRay(), mint: -Infinity };
const otherHalf = createTriangle(newVec3(), newVec3(), newVec3());
const P = newVec3();

/** Classic mistakes in finding hits, each as one wrong stage. */
export const hitBugs = {
  'near-root-only': (stages) => ({
    intersectSphere: (ray, sphere) =>
      vec3.distance(ray.origin, sphere.center) < sphere.radius ? MISS : stages.intersectSphere(ray, sphere),
  }),

  'hits-behind-origin': (stages) => ({
    ...withoutTree,
    intersectSphere(ray, sphere) {
      return stages.intersectSphere(Object.assign(wholeLine, ray, { mint: -Infinity }), sphere);
    },
  }),

  'last-hit-wins': () => ({
    searchWorld({ stages, world }, ray, any) {
      let [last, lastT]: [Shape | null, number] = [null, ray.maxt];
      for (const shape of world.shapes) {
        const t: number = last && shape.index < last.index ? MISS : stages.intersect(stages, ray, shape, any);
        if (t !== MISS) [last, lastT] = [shape, t];
      }
      ray.maxt = lastT;
      return last;
    },
  }),

  /** Without the test on u + v, the whole parallelogram is hit: the triangle, and its twin across the third edge. */
  'no-uv-sum': (stages) => ({
    ...withoutTree,
    intersectTriangle(ray, triangle, weights) {
      const t = stages.intersectTriangle(ray, triangle, weights);
      if (t !== MISS) return t;
      vec3.add(otherHalf.V0, vec3.add(otherHalf.V0, triangle.V0, triangle.E1), triangle.E2);
      vec3.negate(otherHalf.E1, triangle.E1);
      vec3.negate(otherHalf.E2, triangle.E2);
      const twin = stages.intersectTriangle(ray, otherHalf, weights);
      if (twin !== MISS) vec3.set(weights, -weights[0], 1 - weights[1], 1 - weights[2]);
      return twin;
    },
  }),

  'det-epsilon'(stages, epsilon) {
    // A mesh is tested in its own units, and det is an area.
    let areaScale = 1;
    return {
      intersect(table, ray, shape, any) {
        areaScale = shape.type === 'mesh' ? vec3.squaredLength(shape.mesh.scale) / 3 : 1;
        return stages.intersect(table, ray, shape, any);
      },
      intersectTriangle(ray, triangle, weights) {
        const det = areaScale * vec3.dot(vec3.cross(P, ray.direction, triangle.E2), triangle.E1);
        return Math.abs(det) < epsilon ? MISS : stages.intersectTriangle(ray, triangle, weights);
      },
    };
  },

  'edge-margin': (stages, epsilon) => ({
    intersectTriangle(ray, triangle, weights) {
      const t = stages.intersectTriangle(ray, triangle, P);
      if (t === MISS || Math.min(P[0], P[1], P[2]) < epsilon) return MISS;
      vec3.copy(weights, P);
      return t;
    },
  }),
} satisfies Record<string, TunableSwap>;
