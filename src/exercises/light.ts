import { vec3 } from 'gl-matrix';
import type { Scene, Triple } from '../tracer/description.ts';
import { newHit } from '../tracer/interaction/hit.ts';
import { Random } from '../tracer/sampling/random.ts';
import { assembleStages, type BoundStages, type Stages } from '../tracer/stages.ts';
import { bindStages } from '../tracer/assemble.ts';
import { createTracer } from '../tracer/tracer.ts';
import { newVec3, type Vec3 } from '../tracer/vectors.ts';
import { exercise, rayOf, towards, unit, unwritten, type Chance, type Mistake } from './exercise.ts';
import type { Values } from './results.ts';

const UP: Triple = [0, 1, 0];

/** A surface of any slant, and a ray that comes down onto it. */
function drawArrival(chance: Chance): { incoming: Triple; normal: Triple } {
  const normal = chance.direction();
  return { incoming: vec3.negate([0, 0, 0], chance.directionNear(normal)) as Triple, normal };
}

interface Yard extends Values {
  'hit.point': Triple;
  'hit.normal': Triple;
  lightPoint: Triple;
  ballCenter: Triple;
  radius: number;
}

const ON_FLOOR = { 'hit.point': [0, 0, 0], 'hit.normal': UP } satisfies Partial<Yard>;

/** A ball near the way to the light, or just past it. It never only grazes that way, so any small offset is right. */
function drawYard(chance: Chance): Yard {
  const [point, normal] = [chance.point(3), chance.direction()];
  const [L, distance] = [chance.directionNear(normal), chance.between(3, 8)];
  const lightPoint = chance.pointNear(point, L, distance, 0);
  const along = distance * (chance.between(0, 1) < 0.5 ? chance.between(0.3, 0.9) : chance.between(0.9, 1.2));
  const [ball, radius] = [chance.pointNear(point, L, along, 0.3), chance.between(0.2, 0.5)];

  const closest =
    vec3.dot(vec3.subtract(newVec3(), ball, point), towards(point, lightPoint)) / vec3.distance(point, lightPoint);
  const gap = vec3.distance(ball, vec3.lerp(newVec3(), point, lightPoint, Math.min(1, closest))) - radius;
  if (Math.abs(gap) < 0.02 || vec3.distance(ball, lightPoint) < radius + 0.02) return drawYard(chance);
  return { 'hit.point': point, 'hit.normal': normal, lightPoint, ballCenter: ball, radius };
}

/**
 * A floor and a ball. A level floor is at y = 0, and a slanting one a hair below the point, so that acne shows only in
 * the case that is about it.
 */
function sceneOf({ 'hit.point': point, 'hit.normal': normal, ballCenter: center, radius }: Yard): Scene {
  const d = normal === UP ? 0 : vec3.dot(point, normal) - 1e-5;
  const none: Triple = [0, 0, 0];
  return {
    camera: { eye: [0, 1, -1], target: none, up: UP, fov: 40, near: 1, far: 99, handedness: 'left' },
    image: { width: 1, height: 1, samples: 1, sampling: 'regular', maxDepth: 0, gamma: 1 },
    background: none,
    ambient: none,
    lights: [],
    materials: { any: { model: 'phong', ka: none, kd: none, ks: none, ns: 1, kr: 0, kt: 0, ior: 1, roughness: 1 } },
    objects: [
      { type: 'plane', normal, d, material: 'any' },
      { type: 'sphere', center, radius, material: 'any' },
    ],
  };
}

/** The ray may be aimed before it is offset, or after. */
function offsetTooFar(offset: number): Mistake<BoundStages['inShadow']>[] {
  const lift = (point: Vec3, normal: Vec3, by: number): Vec3 => vec3.scaleAndAdd(newVec3(), point, normal, by) as Vec3;
  return [0, offset].map((atLight) => ({
    id: 'lifted-too-far',
    bug: 'peter-panning',
    make: (right) => (tracer, hit, lightPoint) =>
      right(
        tracer,
        { ...hit, offsetOrigin: lift(hit.point, hit.normal, offset) },
        lift(lightPoint, hit.normal, atLight),
      ),
  }));
}

export const lightExercises = {
  specular: exercise<Stages['specular'], { N: Triple; L: Triple; V: Triple; ns: number }>({
    stage: ({ specular }) => specular,
    cases: [
      { N: UP, L: UP, V: UP, ns: 1, note: 'all-above' },
      { N: UP, L: [0.6, 0.8, 0], V: [0.6, 0.8, 0], ns: 1 },
      { N: UP, L: [0.6, 0.8, 0], V: [0.6, 0.8, 0], ns: 2 },
      { N: UP, L: [0.6, 0.8, 0], V: [-0.6, 0.8, 0], ns: 50, note: 'mirror-direction' },
      { N: UP, L: [0.6, -0.8, 0], V: [0.8, 0.6, 0], ns: 2, note: 'half-vector-below' },
    ],
    draw(chance) {
      const N = chance.direction();
      return { N, L: chance.directionNear(N), V: chance.directionNear(N), ns: Math.round(chance.between(1, 40)) };
    },
    run: (specular, { N, L, V, ns }, given) => ({
      highlight: specular(given(newVec3(N)), given(newVec3(L)), given(newVec3(V)), ns),
    }),
    mistakes: [
      { id: 'phong-highlight', make: () => bindStages(assembleStages('left')).specularPhong },
      { id: 'exponent-missing', make: (right) => (N, L, V) => right(N, L, V, 1) },
      {
        id: 'half-vector-not-normalized',
        make: () => (N, L, V, ns) => Math.max(0, vec3.dot(N, L) + vec3.dot(N, V)) ** ns,
      },
      {
        id: 'half-vector-mean',
        make: () => (N, L, V, ns) => Math.max(0, (vec3.dot(N, L) + vec3.dot(N, V)) / 2) ** ns,
      },
      {
        id: 'xor-as-power',
        make: (right) => (N, L, V, ns) => right(N, L, V, 1) ^ ns,
      },
      {
        id: 'negative-highlight',
        bug: 'negative-cosine',
        make: () => (N, L, V, ns) => vec3.dot(N, unit(vec3.add([0, 0, 0], L, V) as Triple)) ** ns,
      },
    ],
  }),

  inShadow: exercise<BoundStages['inShadow'], Yard>({
    stage: ({ inShadow }) => inShadow,
    cases: [
      { ...ON_FLOOR, lightPoint: [0, 5, 0], ballCenter: [0, 2, 0], radius: 1, note: 'blocked' },
      { ...ON_FLOOR, lightPoint: [0, 5, 0], ballCenter: [4, 2, 0], radius: 1, note: 'clear' },
      { ...ON_FLOOR, lightPoint: [0, 1, 0], ballCenter: [0, 0.5, 0], radius: 0.25, note: 'near-light' },
      { ...ON_FLOOR, lightPoint: [0, 5, 0], ballCenter: [0, 8, 0], radius: 1, note: 'beyond-light' },
      {
        ...ON_FLOOR,
        'hit.point': [0, -1e-14, 0],
        lightPoint: [0, 5, 0],
        ballCenter: [4, 2, 0],
        radius: 1,
        note: 'inside-floor',
      },
      {
        ...ON_FLOOR,
        lightPoint: [0, 5, 0],
        ballCenter: [0, 0.02, 0],
        radius: 0.01,
        note: 'tiny-blocker',
      },
    ],
    draw: drawYard,
    run(inShadow, input, given) {
      const tracer = createTracer(sceneOf(input));
      const [point, normal] = [newVec3(input['hit.point']), newVec3(input['hit.normal'])];
      const hit = { ...newHit(), t: 2 ** -8, point, normal, view: newVec3(normal) };
      vec3.scaleAndAdd(hit.offsetOrigin, point, normal, 1e-9);
      return { inShadow: Boolean(inShadow(tracer, given(hit), given(newVec3(input.lightPoint))) as unknown) };
    },
    bugs: ['shadow-past-light', 'shadow-acne', 'peter-panning'],
    mistakes: [
      ...[0.05, 0.1, 0.2, 0.5].flatMap(offsetTooFar),
      ...[true, false].map((toOne): Mistake<BoundStages['inShadow']> => ({
        id: 'direction-to-light',
        bug: 'direction-not-normalized',
        make:
          () =>
          (tracer, { offsetOrigin }, lightPoint) => {
            const direction = vec3.subtract([0, 0, 0], lightPoint, offsetOrigin) as Triple;
            const ray = rayOf({
              origin: [...offsetOrigin] as Triple,
              direction,
              maxt: toOne ? 1 : vec3.length(direction),
            });
            return tracer.stages.searchWorld(tracer, ray, true) !== null;
          },
      })),
    ],
  }),

  reflect: exercise<Stages['reflect'], { incoming: Triple; normal: Triple }>({
    stage: ({ reflect }) => reflect,
    cases: [
      { incoming: [0, -1, 0], normal: UP, note: 'straight-down' },
      { incoming: [0.6, -0.8, 0], normal: UP },
      { incoming: [0, 0, 1], normal: [0, 0.6, -0.8], note: 'tilted-mirror' },
    ],
    draw: drawArrival,
    run: (reflect, { incoming, normal }, given) => ({
      direction: reflect(unwritten(), given(newVec3(incoming)), given(newVec3(normal))),
    }),
    bugs: ['reflect-negated-incident'],
    mistakes: [
      {
        id: 'normal-part-added',
        make: (right) => (out, incoming, normal) => vec3.lerp(out, incoming, right(out, incoming, normal), -1) as Vec3,
      },
      {
        id: 'normal-part-once',
        make: (right) => (out, incoming, normal) => vec3.lerp(out, right(out, incoming, normal), incoming, 0.5) as Vec3,
      },
    ],
  }),

  refract: exercise<Stages['refract'], { incoming: Triple; normal: Triple; eta: number }>({
    stage: ({ refract }) => refract,
    cases: [
      { incoming: [0, -1, 0], normal: UP, eta: 0.5, note: 'straight-down' },
      { incoming: [0.6, -0.8, 0], normal: UP, eta: 1, note: 'same-index' },
      { incoming: [0.6, -0.8, 0], normal: UP, eta: 0.5, note: 'into-denser' },
      { incoming: [0.6, -0.8, 0], normal: UP, eta: 1.25, note: 'out-of-denser' },
      { incoming: [0.8, -0.6, 0], normal: UP, eta: 1.5, note: 'past-critical-angle' },
    ],
    draw: (chance) => ({ ...drawArrival(chance), eta: chance.between(0.4, 1.6) }),
    run: (refract, { incoming, normal, eta }, given) => ({
      direction: refract(unwritten(), given(newVec3(incoming)), given(newVec3(normal)), eta),
    }),
    mistakes: [
      {
        id: 'sine-divided',
        bug: 'eta-inverted',
        make: (right) => (out, incoming, normal, eta) => right(out, incoming, normal, 1 / eta),
      },
      {
        id: 'cosine-sign',
        make: (right) => (out, incoming, normal, eta) =>
          right(out, incoming, normal, eta) &&
          (vec3.scaleAndAdd(out, out, normal, 2 * eta * vec3.dot(incoming, normal)) as Vec3),
      },
      {
        id: 'critical-angle-nan',
        bug: 'tir-black',
        make: (right) => (out, incoming, normal, eta) => right(out, incoming, normal, eta) ?? [NaN, NaN, NaN],
      },
    ],
  }),

  /** The cells may be visited in any order, so the results say only where the points fell. */
  samplePixel: exercise<Stages['samplePixel'], { pattern: 'regular' | 'stratified' | 'random'; count: number }>({
    stage: ({ samplePixel }) => samplePixel,
    cases: [
      { pattern: 'regular', count: 1 },
      { pattern: 'regular', count: 4 },
      { pattern: 'stratified', count: 4 },
      { pattern: 'random', count: 64 },
      { pattern: 'regular', count: 9 },
    ],
    draw: (chance) => ({
      pattern: chance.between(0, 1) < 0.5 ? 'regular' : 'stratified',
      count: Math.round(chance.between(1, 6)) ** 2,
    }),
    run(samplePixel, { pattern, count }) {
      const [side, random] = [Math.sqrt(count), new Random().seed(count)];
      const pixel = (): Vec3[] =>
        Array.from({ length: count }, (_, index) => newVec3(samplePixel(unwritten(), pattern, index, count, random)));
      const cellOf = (point: Vec3): number =>
        Math.min(point[0], point[1]) >= 0 && Math.max(point[0], point[1]) < 1
          ? side * Math.floor(side * point[1]) + Math.floor(side * point[0])
          : -1;
      const points = pixel().sort((a, b) => cellOf(a) - cellOf(b));
      if (pattern === 'regular') return { pointsByRow: points.map((point) => [point[0], point[1]]) };

      const many = Array.from({ length: 100 }, pixel).flat();
      const within = (value: number): number => Math.floor(2 * ((side * value) % 1));
      const quarters = new Set(many.map((point) => 2 * within(point[1]) + within(point[0])));
      return {
        allInside: many.every((point) => cellOf(point) >= 0),
        onePerCell: new Set(points.map(cellOf)).size === count,
        cellsReached: new Set(many.map(cellOf)).size,
        quartersReached: quarters.size,
      };
    },
    mistakes: [
      {
        id: 'shared-random-number',
        make: (right) => (out, pattern, index, count, random) => {
          const shared = random.next();
          return right(
            out,
            pattern,
            index,
            count,
            pattern === 'random' ? random : Object.assign(new Random(), { next: () => shared }),
          );
        },
      },
      {
        id: 'row-not-floored',
        make: (right) => (out, pattern, index, count, random) => {
          right(out, pattern, index, count, random);
          if (pattern !== 'random') out[1] += (index % Math.sqrt(count)) / count;
          return out;
        },
      },
      {
        id: 'no-jitter',
        make:
          (right) =>
          (out, pattern, ...rest) =>
            right(out, pattern === 'random' ? pattern : 'regular', ...rest),
      },
    ],
  }),

  distribution: exercise({
    stage: ({ distribution }) => distribution,
    cases: [
      { cosine: 1, alpha: 1, note: 'roughest' },
      { cosine: 1, alpha: 0.5, note: 'peak' },
      { cosine: 0.5, alpha: 0.5 },
    ],
    draw: (chance) => ({ cosine: chance.between(0.05, 1), alpha: chance.between(0.1, 1) }),
    run: (distribution, { cosine, alpha }) => ({ D: distribution(cosine, alpha) }),
    mistakes: [
      { id: 'pi-missing', make: (right) => (cosine, alpha) => Math.PI * right(cosine, alpha) },
      {
        id: 'alpha-squared-twice',
        make: (right) => (cosine, alpha) => right(cosine, alpha * alpha),
      },
      { id: 'alpha-not-squared', make: (right) => (cosine, alpha) => right(cosine, Math.sqrt(alpha)) },
    ],
  }),
};
