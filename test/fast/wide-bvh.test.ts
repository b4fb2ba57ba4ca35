import { setImmediate as nextTask } from 'node:timers/promises';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { boxListOf, listedAlong, MOST_LISTED } from '../../src/fast/box-list.ts';
import { wideBvh } from '../../src/fast/wide-bvh.ts';
import { nextWideLeaf, startWideWalk } from '../../src/fast/wide-walk.ts';
import { intersectBox, newBoxRay } from '../../src/tracer/bvh/box.ts';
import { buildBvh } from '../../src/tracer/bvh/build.ts';
import { newTree } from '../../src/tracer/bvh/walk.ts';
import { seeded } from '../support/mixed-scene.ts';
import { between, directions, minus, rayFrom, step } from '../support/tracing.ts';

/** Boxes on a lattice, many of them flat, so that rays touch their sides, edges and corners. */
function someBoxes(random, count, scale, offset) {
  return Array.from({ length: count }, () => {
    const least = [0, 1, 2].map(() => Math.floor(20 * random()) - 10);
    const most = least.map((part) => part + Math.floor(3 * random()));
    return Float64Array.from([...least, ...most], (part, at) => scale * (part + offset[at % 3]));
  });
}

const entered = (boxes, ray) =>
  boxes.flatMap((box, item) => (intersectBox(box, 0, newBoxRay(ray)) < Infinity ? [item] : []));

/** Gives the boxes to which the kernel's walk leads a ray. */
function walker(boxes) {
  const { bvh, order } = buildBvh(Float64Array.from(boxes.flatMap((box) => [...box])));
  const tree = { ...newTree(bvh), cache: wideBvh(bvh) };
  expect(tree.cache).not.toBe(0);
  return (ray) => {
    const found = [];
    for (const walk = startWideWalk(tree, ray); nextWideLeaf(walk);)
      found.push(...order.subarray(walk.first, walk.end));
    return found;
  };
}

function lister(boxes) {
  const shapes = boxes.map((bounds) => ({ bounds }));
  return (ray) => boxes.flatMap((_, bit) => ((listedAlong(boxListOf(shapes), ray) >> bit) & 1 ? [bit] : []));
}

const power = (low, high) => between(low, high).map((digits) => 10 ** digits);
const offsets = fc.tuple(
  ...[0, 1, 2].map(() =>
    fc.oneof(
      fc.constant(0),
      power(0, 10),
      power(0, 10).map((x) => -x),
    ),
  ),
);
const square = fc
  .tuple(...[0, 1, 2].map(() => fc.constantFrom(-1, -0, 0, 1, 1e-9)))
  .filter((parts) => parts.some(Boolean));

test.each([
  ['a wide BVH', walker, 400],
  ['a list of boxes', lister, MOST_LISTED],
])('%s misses no box that a ray touches, at any scale, offset and distance', async (_, prepare, most) => {
  const aims = fc.array(fc.tuple(fc.oneof(directions(), square), power(-3, 9), fc.constantFrom(0, 1), fc.boolean()), {
    minLength: 30,
  });
  let touched = 0;
  await fc.assert(
    fc.property(
      fc.nat(),
      fc.integer({ min: 1, max: most }),
      power(-20, 20),
      offsets,
      aims,
      (seed, count, scale, offset, rays) => {
        const random = seeded(seed);
        const boxes = someBoxes(random, count, scale, offset);
        const search = prepare(boxes);
        for (const [direction, distance, startsThere, endsThere] of rays) {
          const box = boxes[Math.floor(count * random())];
          const corner = [0, 1, 2].map((axis) => box[axis + (random() < 0.5 ? 3 : 0)]);
          const t = scale * distance;
          const ray = rayFrom([], direction, { mint: startsThere * t, maxt: endsThere ? t : Infinity });
          ray.origin = step(corner, ray.direction, -t);
          const [expected, found] = [entered(boxes, ray), search(ray)];
          touched += expected.length;
          expect(expected.filter((item) => !found.includes(item))).toEqual([]);
          expect(new Set(found).size).toBe(found.length);
        }
      },
    ),
    { numRuns: 150 },
  );
  expect(touched).toBeGreaterThan(2000);
});

test.each([
  ['at the origin', 0, 30, []],
  ['far from the origin', 1e9, 30, []],
  ['from far away', 0, 1e7, []],
  ['on a huge floor', 0, 30, [Float64Array.of(-1e9, -2e9, -1e9, 3e9, -20, 3e9)]],
])('a wide BVH leads a ray to few other boxes, %s', (_, offset, distance, more) => {
  const random = seeded(5);
  const boxes = [...someBoxes(random, 1000, 1, [offset, offset, offset]), ...more];
  const search = walker(boxes);
  const point = (reach) => [0, 1, 2].map(() => offset + reach * (2 * random() - 1));
  const rays = Array.from({ length: 100 }, () => point(distance)).map((from) => rayFrom(from, minus(point(8), from)));
  expect(rays.flatMap(search).length).toBeLessThan(3 * rays.flatMap((ray) => entered(boxes, ray)).length);
});

test('a leaf of many boxes in one place is visited whole', () => {
  const boxes = [...someBoxes(seeded(1), 9, 1, [40, 0, 0]), ...Array(50).fill(Float64Array.of(0, 0, 0, 1, 1, 1))];
  expect(walker(boxes)(rayFrom([0.5, 0.5, -3], [0, 0, 1]))).toHaveLength(50);
});

test.each([
  ['two crowds that lie too far apart', [1, [0, 0, 0]], [1, [1e9, 0, 0]]],
  ['boxes past its range', [1, [0, 0, 0]], [1e40, [0, 0, 0]]],
  ['boxes under its range', [1e-42, [0, 0, 0]]],
])('float32 is not used for %s', (_, ...crowds) => {
  const boxes = crowds.flatMap((place) => someBoxes(seeded(2), 1000, ...place));
  expect(wideBvh(buildBvh(Float64Array.from(boxes.flatMap((box) => [...box]))).bvh)).toBe(0);
});

test('the room of a tree that is gone is used again', async () => {
  setFlagsFromString('--expose-gc');
  const collect = runInNewContext('gc');
  const { bvh } = buildBvh(Float64Array.from(someBoxes(seeded(3), 5000, 1, [0, 0, 0]).flatMap((box) => [...box])));
  const addresses = new Set();
  for (let round = 0; round < 30; round++) {
    addresses.add(wideBvh({ ...bvh }));
    await nextTask();
    collect();
  }
  expect(addresses.size).toBeLessThan(10);
});
