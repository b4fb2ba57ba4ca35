import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { mixedScene } from '../support/mixed-scene.ts';
import { between, differingShare, directions, dot, oracleScene, points, step, trace } from '../support/tracing.ts';

/** A scene file with every length multiplied by `scale`, and then moved by `shift`. */
function transformed(scene, scale, shift) {
  const place = (point) => step(shift, point, scale);
  const objects = scene.objects.map((object) => ({
    ...object,
    ...(object.center && { center: place(object.center), radius: object.radius * scale }),
    ...(object.file && { scale: object.scale * scale, translate: place(object.translate) }),
    ...(object.vertices && { vertices: object.vertices.map(place) }),
    ...(object.type === 'plane' && { d: object.d * scale + dot(object.normal, shift) }),
  }));
  const camera = { ...scene.camera, eye: place(scene.camera.eye), target: place(scene.camera.target) };
  return {
    ...scene,
    camera,
    objects,
    lights: scene.lights.map((light) => ({ ...light, position: place(light.position) })),
  };
}

const small = (scene) => ({ ...scene, image: { ...scene.image, width: 120, height: 80 } });

describe.each([
  ['spheres', small(oracleScene('spheres'))],
  ['phong-room', small(oracleScene('phong-room'))],
  ['glass', small(oracleScene('glass'))],
  ['a mixed scene', small(mixedScene(7))],
  [
    'a mesh',
    small({
      ...mixedScene(8),
      objects: [{ type: 'mesh', file: 'builtin:knot-8', scale: 3, translate: [0, 0, 0], material: 'm0' }],
    }),
  ],
])('%s looks the same', (_, scene) => {
  const original = trace(scene);

  test.each([
    [1e-4, [0, 0, 0]],
    [1e5, [0, 0, 0]],
    [1e-12, [0, 0, 0]],
    [1e15, [0, 0, 0]],
    [1, [1e6, -1e6, 1e6]],
  ])('scaled by %d and moved by %j', (scale, shift) => {
    expect(differingShare(trace(transformed(scene, scale, shift)), original)).toBeLessThan(0.0005);
  });

  test('with its objects in reverse order', () => {
    expect(trace({ ...scene, objects: scene.objects.toReversed() })).toEqual(original);
  });

  test('with triangles of no area added', () => {
    const flat = [
      [
        [0, 1, 0],
        [0, 1, 0],
        [0, 1, 0],
      ],
      [
        [0, 0, 0],
        [1, 1, 0],
        [2, 2, 0],
      ],
    ];
    const added = flat.map((vertices) => ({ type: 'triangle', vertices, material: scene.objects[0].material }));
    expect(trace({ ...scene, objects: [...scene.objects, ...added] })).toEqual(original);
  });
});

test('a ground sphere of radius 1e5 has no rings of shadow', () => {
  const ground = { type: 'sphere', center: [0, -1e5, 0], radius: 1e5, material: 'floor' };
  const camera = { eye: [0, 3, -5], target: [0, 0, 0], fov: 45 };
  const lit = trace(small({ ...oracleScene('spheres'), camera, objects: [ground] }), 'shadow');
  expect(new Set(lit)).toEqual(new Set([1]));
});

test('a sphere of radius 0.1 at a distance of 1e7 looks like a near one', () => {
  const seenFrom = (distance) =>
    trace({
      camera: { eye: [0, 0, -distance], target: [0, 0, 0], fov: 14 / distance },
      image: { width: 60, height: 60 },
      lights: [{ position: [3, 4, -5], intensity: 1 }],
      materials: { paint: { kd: 0.8 } },
      objects: [{ type: 'sphere', center: [0, 0, 0], radius: 0.1, material: 'paint' }],
    });
  expect(Math.max(...seenFrom(1e7))).toBeGreaterThan(0.79);
  expect(differingShare(seenFrom(1e7), seenFrom(1e3))).toBeLessThan(0.001);
});

test('of two shapes in the same place, the same one shows in either order', () => {
  const disks = ['red', 'teal'].map((material) => ({
    type: 'disk',
    center: [0, 1, 0],
    normal: [0, 0, 1],
    radius: 2,
    material,
  }));
  const [first, second] = [disks, disks.toReversed()].map((objects) =>
    trace(small({ ...oracleScene('spheres'), objects })),
  );
  expect(first).toEqual(second);
});

test('a ray exactly into the corner of a room is lit', () => {
  const walls = [
    [1, 0, 1],
    [-1, 0, 1],
  ].map((normal) => ({ type: 'plane', normal, d: 3.3, material: 'floor' }));
  const room = {
    ...oracleScene('spheres'),
    camera: { eye: [0, 0, -1], target: [0, 0.3, 1], fov: 70 },
    image: { width: 21, height: 201 },
    objects: walls,
  };
  expect(new Set(trace({ ...room, lights: [{ position: [0.7, 2, -1], intensity: 1 }] }, 'shadow'))).toEqual(
    new Set([1]),
  );
});

test('from a point on a sphere, the outside shows nothing and the inside its far wall', async () => {
  await fc.assert(
    fc.property(points(5), directions(), between(0.5, 5), (center, outward, radius) => {
      const eye = step(center, outward, radius);
      const depths = (side) =>
        trace(
          {
            camera: { eye, target: step(eye, outward, side), fov: 90 },
            image: { width: 9, height: 9 },
            materials: { m: {} },
            objects: [{ type: 'sphere', center, radius, material: 'm' }],
          },
          'depth',
        );
      expect(Math.max(...depths(1))).toBe(0);
      expect(Math.min(...depths(-1))).toBeGreaterThan(radius);
    }),
    { numRuns: 30 },
  );
});
