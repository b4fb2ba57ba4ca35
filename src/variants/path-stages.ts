import { vec3 } from 'gl-matrix';
import { squareToCap } from '../tracer/sampling/directions.ts';
import type { Stages, Swap } from '../tracer/stages.ts';
import { newVec3, turnToAxis, type Vec3 } from '../tracer/vectors.ts';

const local = newVec3();

function byThePlainRule(this: Stages, throughput: Vec3, random: number): boolean {
  return this.plainRoulette(throughput, random);
}

/** Other ways to trace a path. All but the last two converge to the same picture. */
export const pathVariants = {
  /** It never aims at a light, so it cannot see point lights. */
  'simple-path': ({ traceSimplePath }) => ({ tracePath: traceSimplePath, russianRoulette: byThePlainRule }),

  'plain-roulette': () => ({ russianRoulette: byThePlainRule }),

  'uniform-hemisphere': () => ({
    sampleCosine: (out, normal, square) => turnToAxis(out, squareToCap(local, square, 1), normal),
    cosineDensity: (normal, L) => (vec3.dot(normal, L) > 0 ? 1 / (2 * Math.PI) : 0),
  }),

  'no-roulette': () => ({ plainRoulette: () => true }),

  /** What can be aimed at counts only when it is. */
  'light-sampling-only': () => ({ lightWeight: () => 1, bsdfWeight: () => 0 }),

  'bsdf-sampling-only': () => ({ lightWeight: () => 0, bsdfWeight: () => 1 }),

  'equal-weights': () => ({ lightWeight: () => 0.5, bsdfWeight: () => 0.5 }),

  'balance-heuristic'() {
    const balance = (own: number, other: number): number => own / (own + other);
    return { lightWeight: balance, bsdfWeight: balance };
  },

  /** Rough metal is sampled as if it were matte. */
  'cosine-for-glossy': (stages) => ({
    sampleVisibleNormal(out, N, V, _, square) {
      vec3.normalize(out, vec3.add(out, stages.sampleCosine(out, N, square), V));
      return out;
    },
    visibleNormalDensity: (N, L) => stages.cosineDensity(N, L),
  }),

  /** Facets are picked as often as they occur, whether the viewer sees them or not. */
  'all-normals': (stages) => ({
    sampleVisibleNormal: (out, N, _, alpha, square) => stages.sampleVisibleNormal(out, N, N, alpha, square),
    visibleNormalDensity(N, L, V, alpha) {
      vec3.normalize(local, vec3.add(local, L, V));
      const cosine = vec3.dot(N, local);
      return (stages.distribution(cosine, alpha) * cosine) / (4 * vec3.dot(V, local));
    },
  }),

  /** Aims at every part of the environment alike. */
  'uniform-environment': () => ({
    sampleEnvironment: (out, _, square) => squareToCap(out, square, 2),
    environmentDensity: () => 1 / (4 * Math.PI),
  }),

  /** A density per unit of a light's area is used as if it were per unit of solid angle. */
  'area-density': () => ({ solidAngleDensity: (areaDensity) => areaDensity }),

  /** A path that has bounced off a rough surface stops at a mirror or a glass. */
  'no-caustics'(stages) {
    let scattered = false;
    return {
      extendPath(path, tracer, bsdf) {
        if (path.depth === 0) scattered = false;
        const goesOn = stages.extendPath(path, tracer, bsdf);
        scattered ||= path.density < Infinity;
        return goesOn && !(scattered && path.density === Infinity);
      },
    };
  },
} satisfies Record<string, Swap>;
