import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { MISS } from '../../src/tracer/ray.ts';
import { createDisk } from '../../src/tracer/shapes/disk.ts';
import { assembleStages } from '../../src/tracer/stages.ts';
import { createPlane, intersectPlane } from '../../src/tracer/shapes/plane.ts';
import { intersectSphere } from '../../src/tracer/shapes/sphere.ts';
import { createTriangle, intersectTriangle } from '../../src/tracer/shapes/triangle.ts';
import {
  between,
  cross,
  directions,
  dot,
  expectClose,
  minus,
  points,
  rayFrom,
  step,
  unit,
} from '../support/tracing.ts';

test('a sphere is hit at the first root of the quadratic that is in range', async () => {
  await fc.assert(
    fc.property(
      points(3),
      directions(),
      points(2),
      between(0.5, 3),
      between(0, 2),
      between(2, 9),
      (origin, direction, center, radius, mint, maxt) => {
        const offset = minus(origin, center);
        const half = dot(offset, direction);
        const root = Math.sqrt(half * half - dot(offset, offset) + radius * radius);
        const expected = [-half - root, -half + root].find((t) => t > mint && t < maxt) ?? MISS;
        expect(intersectSphere(rayFrom(origin, direction, { mint, maxt }), { center, radius })).toBeCloseTo(
          expected,
          9,
        );
      },
    ),
  );
});

test('a sphere of radius 0.1 is hit from 1e7 away, and missed just beside', () => {
  const ball = { center: [0, 0, 1e7], radius: 0.1 };
  expect(intersectSphere(rayFrom([0.06, 0, 0], [0, 0, 1]), ball)).toBeCloseTo(1e7 - 0.08, 6);
  expect(intersectSphere(rayFrom([0.101, 0, 0], [0, 0, 1]), ball)).toBe(MISS);
});

test('a plane holds the points with x·normal = d, whatever the length of its normal', async () => {
  await fc.assert(
    fc.property(points(), points(), directions(), between(0.01, 50), (origin, onPlane, direction, size) => {
      const normal = step([0, 0, 0], direction, size);
      const towards = minus(onPlane, origin);
      fc.pre(Math.abs(dot(unit(towards), direction)) > 0.01);
      const plane = createPlane(normal, dot(onPlane, normal));
      expect(intersectPlane(rayFrom(origin, towards), plane)).toBeCloseTo(Math.hypot(...towards), 8);
      expect(intersectPlane(rayFrom(origin, minus(origin, onPlane)), plane)).toBe(MISS);
    }),
  );
});

test.each([-1, 0, 1])('a ray parallel to a plane misses it from height %d', (height) => {
  expect(intersectPlane(rayFrom([0, height, 0], [1, 0, 0]), createPlane([0, 1, 0], 0))).toBe(MISS);
});

test('a disk ends at its radius', () => {
  const disk = createDisk([1, 2, 3], [0, 0, -4], 2);
  expect(assembleStages('left').intersectDisk(rayFrom([2.99, 2, 0], [0, 0, 1]), disk, { intersectPlane })).toBe(3);
  expect(assembleStages('left').intersectDisk(rayFrom([3.01, 2, 0], [0, 0, 1]), disk, { intersectPlane })).toBe(MISS);
});

test('a triangle of any size is hit where all three weights are positive', async () => {
  const sizes = fc.constantFrom(2e-4, 1, 1e5);
  await fc.assert(
    fc.property(
      fc.tuple(points(1), points(1), points(1)),
      points(4),
      between(-0.3, 1),
      between(-0.3, 1),
      sizes,
      (corners, from, u, v, size) => {
        const [a, b, c, origin] = [...corners, from].map((point) => step([0, 0, 0], point, size));
        const towards = minus(step(step(a, minus(b, a), u), minus(c, a), v), origin);
        const triangle = createTriangle(a, b, c);
        fc.pre(Math.abs(dot(unit(towards), unit(cross(minus(b, a), minus(c, a))))) > 0.01);
        const weights = [0, 0, 0];
        const t = intersectTriangle(rayFrom(origin, towards), triangle, weights);
        if (u < 0 || v < 0 || u + v > 1) return t === MISS;
        expect(t / size).toBeCloseTo(Math.hypot(...towards) / size, 7);
        expectClose(weights, [1 - u - v, u, v], 1e-7);
      },
    ),
  );
});

test('no ray slips between two triangles that share an edge', async () => {
  await fc.assert(
    fc.property(points(1), points(1), points(3), between(0, 1), (a, b, from, share) => {
      const [start, end, origin] = [step(a, [-3, 0, 0], 1), step(b, [3, 0, 0], 1), step(from, [0, 0, -9], 1)];
      const ray = rayFrom(origin, minus(step(start, minus(end, start), share), origin));
      const hits = [createTriangle(start, end, [0, 5, 0]), createTriangle([0, -5, 0], end, start)].map((each) =>
        intersectTriangle(ray, each, [0, 0, 0]),
      );
      expect(Math.min(...hits)).toBeLessThan(MISS);
    }),
  );
});
