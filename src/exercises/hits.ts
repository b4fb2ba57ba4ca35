import { vec3 } from 'gl-matrix';
import { newBoxRay } from '../tracer/bvh/box.ts';
import type { Triple } from '../tracer/description.ts';
import { inRange, MISS, type Ray } from '../tracer/ray.ts';
import type { Plane } from '../tracer/shapes/plane.ts';
import type { Sphere } from '../tracer/shapes/sphere.ts';
import { createTriangle, type Triangle } from '../tracer/shapes/triangle.ts';
import type { Stages } from '../tracer/stages.ts';
import { newVec3, type Vec3 } from '../tracer/vectors.ts';
import { exercise, rayOf, towards, unwritten, type Chance, type Mistake, type RayInput } from './exercise.ts';

const AHEAD: RayInput = { origin: [0, 0, 0], direction: [0, 0, 1] };
const BEHIND = 'it is behind the ray';
const TOO_FAR = 'it is beyond maxt';
const TOO_NEAR = 'it is before mint';

/** A ray that passes near a point. Some have only a part of their length that counts. */
function drawRay(chance: Chance, near: Triple = [0, 0, 0], reach = 1.5): RayInput {
  const origin = chance.point(5);
  const range = chance.between(0, 1) < 0.25 && { mint: chance.between(0.5, 5), maxt: chance.between(5.5, 9) };
  return { origin, direction: towards(origin, chance.pointNear(near, near, 0, reach)), ...range };
}

/** The ways to be careless about a ray's range. */
function rangeMistakes<Rest extends unknown[]>(): Mistake<(ray: Ray, ...rest: Rest) => number>[] {
  const ignoring =
    (limit: Partial<Ray>) =>
    (right: (ray: Ray, ...rest: Rest) => number) =>
    (ray: Ray, ...rest: Rest): number =>
      right({ ...ray, ...limit }, ...rest);
  return [
    { says: 'A negative t counts as a hit.', bug: 'hits-behind-origin', make: ignoring({ mint: -Infinity }) },
    {
      says: 'A hit beyond maxt counts, so it could replace a nearer one.',
      bug: 'last-hit-wins',
      make: ignoring({ maxt: Infinity }),
    },
    {
      says: 'A hit before mint counts. Compare t with `ray.mint`, which is not always 0.',
      make: ignoring({ mint: 0 }),
    },
    {
      says: 'Any t above 0 counts. It must lie between `ray.mint` and `ray.maxt`, or a far hit could replace a near one.',
      bug: 'last-hit-wins',
      make: ignoring({ mint: 0, maxt: Infinity }),
    },
    {
      says: 'The range of the ray is never tested.',
      bug: 'hits-behind-origin',
      make: ignoring({ mint: -Infinity, maxt: Infinity }),
    },
  ];
}

const CORNERS: Triple[] = [
  [0, 0, 2],
  [1, 0, 2],
  [0, 1, 2],
];

export const hitExercises = {
  intersectSphere: exercise<Stages['intersectSphere'], RayInput & { center: Triple; radius: number }>({
    stage: ({ intersectSphere }) => intersectSphere,
    cases: [
      { ...AHEAD, center: [0, 0, 5], radius: 1 },
      { ...AHEAD, center: [3, 0, 5], radius: 1, note: 'the ray passes by' },
      { ...AHEAD, center: [3, 0, 9], radius: 5 },
      { ...AHEAD, center: [0, 0, 0], radius: 2, note: 'the ray starts inside' },
      { ...AHEAD, center: [0, 0, -1], radius: 2, note: 'the ray starts inside, past the centre' },
      { ...AHEAD, center: [0, 0, -5], radius: 1, note: BEHIND },
      { ...AHEAD, maxt: 3, center: [0, 0, 5], radius: 1, note: TOO_FAR },
      { ...AHEAD, mint: 5, center: [0, 0, 5], radius: 1, note: 'its near side is before mint' },
    ],
    draw: (chance) => ({ ...drawRay(chance), center: chance.point(1), radius: chance.between(0.5, 3) }),
    run: (intersect, input, given) => ({
      t: intersect(given(rayOf(input)), given({ center: newVec3(input.center), radius: input.radius })),
    }),
    bugs: ['far-root', 'near-root-only'],
    mistakes: [
      ...rangeMistakes<[Sphere]>(),
      ...[true, false].map((tested): Mistake<Stages['intersectSphere']> => ({
        says: tested
          ? 'Only the smaller root is tried. If that is out of range, try the larger.'
          : 'Only the smaller root is tried, and it is only tested against 0.',
        bug: 'near-root-only',
        make: (right) => (ray, sphere) => {
          const t = right({ ...ray, mint: -Infinity, maxt: Infinity }, sphere);
          return (tested ? inRange(ray, t) : t > 0) ? t : MISS;
        },
      })),
    ],
  }),

  intersectPlane: exercise<Stages['intersectPlane'], RayInput & { normal: Triple; d: number }>({
    stage: ({ intersectPlane }) => intersectPlane,
    cases: [
      { ...AHEAD, normal: [0, 0, 1], d: 5 },
      { ...AHEAD, normal: [0, 0, -1], d: -5, note: 'the same plane, facing the other way' },
      { ...AHEAD, origin: [0, 0, 2], normal: [0, 0, 1], d: 5 },
      { ...AHEAD, normal: [0, 0, 1], d: -5, note: BEHIND },
      { ...AHEAD, normal: [0, 1, 0], d: -1, note: 'the ray is parallel to it' },
      { ...AHEAD, maxt: 3, normal: [0, 0, 1], d: 5, note: TOO_FAR },
      { ...AHEAD, mint: 6, normal: [0, 0, 1], d: 5, note: TOO_NEAR },
    ],
    draw(chance) {
      const ray = drawRay(chance);
      const normal = chance.directionNear(ray.direction);
      const side = chance.between(0, 1) < 0.5 ? 1 : -1;
      return { ...ray, normal: vec3.scale(normal, normal, side) as Triple, d: chance.between(-4, 4) };
    },
    run: (intersect, input, given) => ({
      t: intersect(given(rayOf(input)), given({ normal: newVec3(input.normal), d: input.d })),
    }),
    mistakes: [
      ...rangeMistakes<[Plane]>(),
      {
        says: 'd has the wrong sign. Here the plane is x·n = d, not x·n + d = 0.',
        make: (right) => (ray, plane) => right(ray, { ...plane, d: -plane.d }),
      },
    ],
  }),

  intersectTriangle: exercise<Stages['intersectTriangle'], RayInput & { corners: Triple[] }>({
    stage: ({ intersectTriangle }) => intersectTriangle,
    cases: [
      { ...AHEAD, origin: [0.25, 0.5, 0], corners: CORNERS },
      { ...AHEAD, origin: [-0.5, 0.5, 0], corners: CORNERS, note: 'u is negative' },
      { ...AHEAD, origin: [0.5, -0.5, 0], corners: CORNERS, note: 'v is negative' },
      { ...AHEAD, origin: [0.75, 0.75, 0], corners: CORNERS, note: 'u + v is over 1' },
      { origin: [0.25, 0.5, 5], direction: [0, 0, -1], corners: CORNERS, note: 'from the other side' },
      { ...AHEAD, origin: [0.25, 0.5, 5], corners: CORNERS, note: BEHIND },
      { ...AHEAD, origin: [0.25, 0.5, 0], maxt: 1, corners: CORNERS, note: TOO_FAR },
      { ...AHEAD, origin: [0.25, 0.5, 0], mint: 3, corners: CORNERS, note: TOO_NEAR },
      { origin: [0, 0.5, 0], direction: [1, 0, 0], corners: CORNERS, note: 'the ray is parallel to it' },
      {
        ...AHEAD,
        origin: [1e-4, 2e-4, 0],
        corners: [
          [0, 0, 2],
          [5e-4, 0, 2],
          [0, 5e-4, 2],
        ],
        note: 'a tiny triangle',
      },
    ],
    draw(chance) {
      const corners: [Triple, Triple, Triple] = [chance.point(3), chance.point(3), chance.point(3)];
      const middle = vec3.lerp([0, 0, 0], corners[0], vec3.lerp([0, 0, 0], corners[1], corners[2], 0.5), 2 / 3);
      return { ...drawRay(chance, middle as Triple, 0.8), corners };
    },
    run(intersect, input, given) {
      const weights = unwritten();
      const t = intersect(
        given(rayOf(input)),
        given(createTriangle(...(input.corners as [Triple, Triple, Triple]))),
        weights,
      );
      return t === MISS ? { t } : { t, weights };
    },
    bugs: ['no-uv-sum', 'det-epsilon'],
    mistakes: [
      ...rangeMistakes<[Triangle, Vec3]>(),
      {
        says: 'One side of the triangle is invisible. det is negative there, and that is no reason to miss.',
        make: (right) => (ray, triangle, weights) =>
          vec3.dot(vec3.cross(newVec3(), ray.direction, triangle.E2), triangle.E1) < 1e-6
            ? MISS
            : right(ray, triangle, weights),
      },
    ],
  }),

  intersectBox: exercise<Stages['intersectBox'], RayInput & { low: Triple; high: Triple }>({
    stage: ({ intersectBox }) => intersectBox,
    cases: [
      { ...AHEAD, low: [-1, -1, 2], high: [1, 1, 4] },
      { ...AHEAD, low: [1, -1, 2], high: [3, 1, 4], note: 'the ray passes by' },
      { ...AHEAD, direction: [0, 0, -1], low: [-1, -1, -4], high: [1, 1, -2], note: 'the ray runs towards −z' },
      { ...AHEAD, low: [-1, -1, -1], high: [1, 1, 1], note: 'the ray starts inside' },
      { ...AHEAD, low: [-1, -1, -4], high: [1, 1, -2], note: BEHIND },
      { ...AHEAD, maxt: 1, low: [-1, -1, 2], high: [1, 1, 4], note: TOO_FAR },
      { ...AHEAD, mint: 3, low: [-1, -1, 2], high: [1, 1, 4], note: 'mint lies inside' },
      { ...AHEAD, low: [-1, -1, 2], high: [1, 1, 2], note: 'the box has no thickness' },
    ],
    draw: (chance) => ({
      ...drawRay(chance),
      low: chance.pointNear([-1, -1, -1], [0, 0, 0], 0, 0.9),
      high: chance.pointNear([1, 1, 1], [0, 0, 0], 0, 0.9),
    }),
    run: (intersect, input, given) => ({
      t: intersect(
        given(Float64Array.of(0, 0, 0, 0, 0, 0, ...input.low, ...input.high)),
        6,
        given(newBoxRay(rayOf(input))),
      ),
    }),
    mistakes: [
      {
        says: 'A box is missed when the entry equals the exit.',
        bug: 'flat-box-missed',
        make: (right) => (boxes, at, boxRay) => (boxes[at + 2] === boxes[at + 5] ? MISS : right(boxes, at, boxRay)),
      },
      {
        says: 'A ray that runs backwards along an axis enters by the high side. Take the smaller of the two t values as the entry.',
        make: (right) => (boxes, at, boxRay) =>
          Math.min(...boxRay.ray.direction) < 0 ? MISS : right(boxes, at, boxRay),
      },
      {
        says: 'The entry must start out as `ray.mint`, which is not always 0.',
        make:
          (right) =>
          (boxes, at, { ray }) =>
            right(boxes, at, newBoxRay({ ...ray, mint: 0 })),
      },
      {
        says: 'The entry and the exit must start out as the ray’s own mint and maxt.',
        make:
          (right) =>
          (boxes, at, { ray }) =>
            right(boxes, at, newBoxRay({ ...ray, mint: -Infinity, maxt: Infinity })),
      },
    ],
  }),
};
