import { expect, test } from 'vitest';
import { encode } from '../../src/tracer/encode.ts';
import { mixedScene } from '../support/mixed-scene.ts';
import { differingShare, expectClose, trace } from '../support/tracing.ts';

/** One pixel, whose ray runs from the origin along z. */
const onePixel = (fields, image = {}) => ({
  camera: { eye: [0, 0, 0], target: [0, 0, 1], fov: 30 },
  image: { width: 1, height: 1, ...image },
  ...fields,
});
const wall = (d, material = 'paint') => ({ type: 'plane', normal: [0, 0, 1], d, material });
const grey = (value) => [value, value, value];

// The light is 60° from the wall's normal, and the eye is on the normal.
const lit = (model, more = []) =>
  onePixel({
    ambient: 0.2,
    lights: [{ position: [Math.sqrt(3), 0, 1], intensity: 0.8 }],
    materials: { paint: { model, ka: 0.5, kd: 0.6, ks: 0.3, ns: 4 } },
    objects: [wall(2), ...more],
  });

test.each([
  ['blinn-phong', Math.cos(Math.PI / 6) ** 4],
  ['phong', Math.cos(Math.PI / 3) ** 4],
])('%s follows its formula', (model, highlight) => {
  const terms = { ambient: 0.1, diffuse: 0.8 * 0.6 * 0.5, specular: 0.8 * 0.3 * highlight };
  for (const [buffer, value] of Object.entries(terms)) expectClose(trace(lit(model), buffer), grey(value), 1e-7);
  expectClose(trace(lit(model)), grey(terms.ambient + terms.diffuse + terms.specular), 1e-7);
});

test('a blocker takes away all but the ambient term, unless it is beyond the light', () => {
  const ball = (share) => ({
    type: 'sphere',
    center: [share * Math.sqrt(3), 0, 2 - share],
    radius: 0.2,
    material: 'paint',
  });
  expectClose(trace(lit('phong', [ball(0.5)])), grey(0.1), 1e-7);
  expectClose(trace(lit('phong', [ball(0.5)]), 'shadow'), grey(0));
  expectClose(trace(lit('phong', [ball(1.5)])), trace(lit('phong')));
});

test('a lamp that lies on a surface is not hidden by it', () => {
  const side = { type: 'plane', normal: [1, 0, 0], d: Math.sqrt(3), material: 'paint' };
  expectClose(trace(lit('phong', [side]), 'shadow'), grey(1));
});

test.each([0, 1, 5, 64])('facing mirrors add a geometric series, to depth %d', (maxDepth) => {
  const mirrors = { ambient: 1, materials: { paint: { ka: 0.1, kr: 0.5 } }, objects: [wall(1), wall(-1)] };
  expectClose(trace(onePixel(mirrors, { maxDepth })), grey(0.2 * (1 - 0.5 ** (maxDepth + 1))), 1e-7);
});

test('the eye inside a sphere sees the inner wall, lit from within', () => {
  const inside = onePixel({
    lights: [{ position: [0, 0, 0], intensity: 1 }],
    materials: { paint: { kd: 0.7 } },
    objects: [{ type: 'sphere', center: [0, 0, 0], radius: 3, material: 'paint' }],
  });
  expectClose(trace(inside), grey(0.7), 1e-7);
  expectClose(trace(inside, 'normal'), [0, 0, -1]);
});

test('the surface buffers describe the nearest hit', () => {
  const triangle = {
    type: 'triangle',
    vertices: [
      [-1, -1, 1.5],
      [3, -1, 1.5],
      [-1, 1, 1.5],
    ],
    material: 'paint',
  };
  const scene = { ...lit('phong', [triangle]), lights: [] };
  expectClose(trace(scene, 'depth'), grey(1.5));
  expectClose(trace(scene, 'object'), grey(1));
  expectClose(trace(scene, 'barycentric'), [0.25, 0.25, 0.5]);
  expectClose(trace(scene, 'cost'), grey(2));
  expectClose(trace(scene, 'uv'), [0.5, 0.5, 0]);
  expectClose(trace(scene, 'direction'), [0, 0, 1]);
  expectClose(trace(onePixel({}), 'object'), grey(-1));
});

test('a checker tints every other cube', () => {
  const at = (d) =>
    trace(
      onePixel({ ambient: 1, materials: { paint: { ka: 0.8, checker: { size: 2, tint: 0.25 } } }, objects: [wall(d)] }),
    );
  expectClose(at(1), grey(0.8), 1e-7);
  expectClose(at(3), grey(0.2), 1e-7);
});

test('the sky is overhead and the background at the horizon', () => {
  const looking = (target) =>
    trace(onePixel({ background: 0.75, sky: 0.25, camera: { eye: [0, 0, 0], target, fov: 30 } }));
  expectClose(looking([0, 1, 0]), grey(0.25));
  expectClose(looking([1, 0, 0]), grey(0.75));
});

test('the four terms add up to the colour of every surface', () => {
  const scene = { ...mixedScene(5), image: { width: 60, height: 40 } };
  const terms = ['ambient', 'diffuse', 'specular', 'reflection'].map((buffer) => trace(scene, buffer));
  const objects = trace(scene, 'object');
  const sum = objects.map((object, at) =>
    object < 0 ? scene.background[at % 3] : terms.reduce((total, term) => total + term[at], 0),
  );
  expect(differingShare(sum, trace(scene))).toBe(0);
});

test('bytes are clamped and gamma-encoded', () => {
  expect([-1, 0, 0.2, 0.5, 1, 7, NaN].map((value) => encode(value, 2.2))).toEqual([0, 0, 123, 186, 255, 255, 0]);
  expect(encode(0.2, 1)).toBe(51);
});
