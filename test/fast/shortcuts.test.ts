import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { onCircle } from '../../src/fast/circle.ts';
import { FAST_SEARCH } from '../../src/fast/fused-search.ts';
import { addShortcuts } from '../../src/fast/shortcuts.ts';
import { generatedMesh, generateTriangles } from '../../src/scene/generated-meshes.ts';
import { transformed } from '../../src/scene/transform.ts';
import { createMeshData } from '../../src/tracer/shapes/mesh-data.ts';
import { faceOf } from '../../src/tracer/shapes/mesh.ts';
import { newFacePoint } from '../../src/tracer/shapes/shape.ts';
import { STANDARD } from '../../src/tracer/stages.ts';
import { createTracer } from '../../src/tracer/tracer.ts';
import { mixedScene, seeded } from '../support/mixed-scene.ts';
import { between, expectClose, minus, parse, rayFrom } from '../support/tracing.ts';

const BRUTE_FORCE = {
  ...STANDARD,
  intersectMesh: (ray, { data }) =>
    Math.min(
      ...Array.from({ length: data.corners.length / 3 }, (_, face) =>
        STANDARD.intersectTriangle(ray, faceOf(data, face), [0, 0, 0]),
      ),
    ),
};

function tracerOf(scene, meshes = generatedMesh) {
  const tracer = createTracer(scene, { meshes });
  addShortcuts(tracer, false);
  expect(tracer.world.cache).not.toBe(null);
  return tracer;
}

test('the fast search finds what a test of every shape and triangle finds, at any scale and offset', async () => {
  const [counts, digits] = [fc.constantFrom(1, 4, 12, 26, 27, 150), between(-9, 9)];
  await fc.assert(
    fc.property(fc.nat(1e6), counts, digits, fc.constantFrom(0, 1e3, 1e7), (seed, count, size, distance) => {
      const file = mixedScene(seed, count);
      file.objects.push(
        { type: 'mesh', file: 'builtin:knot-3', scale: [3, -2, 1], rotate: [10, 20, 30], material: 'm1' },
        { type: 'box', min: [1, 1, 1], max: [2, 3, 2], rotate: [0, 30, 0], material: 'm2' },
      );
      const scale = 10 ** size;
      const offset = [1, -1, 1].map((sign) => sign * distance * scale);
      const tracer = tracerOf(transformed(parse(file), scale, offset));
      const random = seeded(seed);
      const point = (reach) => offset.map((part) => part + scale * reach * (2 * random() - 1));
      for (let n = 0; n < 40; n++) {
        const origin = point(n % 2 ? 3 : 300);
        const ray = rayFrom(origin, minus(point(2), origin), { maxt: n % 3 ? Infinity : 3 * scale });
        const each = tracer.world.shapes.map((shape) =>
          BRUTE_FORCE.intersect({ ...ray }, shape, false, newFacePoint()),
        );
        const nearest = Math.min(...each);
        expect(FAST_SEARCH.searchWorld(tracer, { ...ray }, true) !== null).toBe(nearest < Infinity);
        expect(FAST_SEARCH.searchWorld(tracer, ray, false) ? ray.maxt : Infinity).toBe(nearest);
      }
    }),
    { numRuns: 60 },
  );
});

test.each([4, 20, 60])('of %i shapes that tie, the one that the book finds wins', (count) => {
  const random = seeded(count);
  const objects = Array.from({ length: count }, (_, n) => ({
    type: 'box',
    min: [-1 - 3 * random(), -1 - 3 * random(), 0],
    max: [3 * random(), 3 * random(), 1 + n],
    translate: [0, 0, 1],
    material: 'm1',
  }));
  objects.push({ type: 'plane', normal: [0, 0, 1], d: 1, material: 'm0' });
  for (const chosen of [objects, objects.slice(0, -1)]) {
    const tracer = tracerOf(parse({ ...mixedScene(1), objects: chosen }));
    for (let n = 0; n < 200; n++) {
      const ray = rayFrom([0, 0, -4], [random() - 0.5, random() - 0.5, 1]);
      const [fast, book] = [FAST_SEARCH, STANDARD].map((stages) => stages.searchWorld(tracer, { ...ray }, false));
      expect(fast?.index).toBe(book?.index);
    }
  }
});

test('a mesh with two faces in each place shows the one that the book finds, and is searched only once', () => {
  const single = generateTriangles('builtin:knot-6');
  const corners = Int32Array.of(...single.corners, ...single.corners.toReversed());
  const data = createMeshData({ ...single, corners, normalCorners: corners, uvCorners: corners });
  const objects = [{ type: 'mesh', file: 'builtin:knot-6', material: 'm1' }];
  const tracer = tracerOf(parse({ ...mixedScene(1), objects }), () => data);
  const once = { ...FAST_SEARCH, searchByBook: () => expect.unreachable() };
  const random = seeded(1);
  const faces = new Set();
  for (let n = 0; n < 500; n++) {
    const ray = rayFrom([0, 0, -2], [random() - 0.5, random() - 0.5, 1]);
    const [fast, book] = [newFacePoint(), newFacePoint()];
    once.searchWorld(tracer, { ...ray }, false, fast);
    STANDARD.searchWorld(tracer, { ...ray }, false, book);
    expect(fast).toEqual(book);
    faces.add(book.face);
  }
  expect(faces.size).toBeGreaterThan(50);
});

test('the table of a circle agrees with the cosine and the sine', async () => {
  await fc.assert(
    fc.property(fc.oneof(between(0, 1), fc.constantFrom(0, 0.5, 1 - 2 ** -32)), (share) => {
      const angle = 2 * Math.PI * share;
      expectClose(onCircle([], 1, share), [Math.cos(angle), Math.sin(angle), 0], 2e-15);
    }),
    { numRuns: 2000 },
  );
});
