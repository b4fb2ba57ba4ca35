import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { requestFor, samplesOf } from '../../components/canvas/grids.ts';
import { Pool } from '../../src/workers/pool.ts';
import { ProgressiveRender } from '../../src/render/progressive.ts';
import { traceTile } from '../../src/render/tile.ts';
import { buffers } from '../../src/tracer/buffers.ts';
import { samplePixel } from '../../src/tracer/sampling/patterns.ts';
import { Random } from '../../src/tracer/sampling/random.ts';
import { richScene } from '../support/mixed-scene.ts';
import { expectClose, parse, programOf, trace, traceWhole } from '../support/tracing.ts';

const mean = (values) => values.reduce((sum, value) => sum + value, 0) / values.length;

test('the cells of any number of samples tile the pixel in equal areas', async () => {
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 70 }), (count) => {
      const corner = (index, at) => samplePixel([0, 0, 0], 'stratified', index, count, { next: () => at });
      const cells = Array.from({ length: count }, (_, index) => [corner(index, 0), corner(index, 1)]);
      for (const [low, high] of cells) expect((high[0] - low[0]) * (high[1] - low[1])).toBeCloseTo(1 / count, 12);
      const random = new Random().seed(count);
      const [x, y] = [random.next(), random.next()];
      expect(cells.filter(([low, high]) => x >= low[0] && x < high[0] && y >= low[1] && y < high[1])).toHaveLength(1);
    }),
  );
});

test('four regular samples sit at the quarters', () => {
  const places = [0, 1, 2, 3].map((index) => samplePixel([0, 0, 0], 'regular', index, 4, new Random()).slice(0, 2));
  expect(places).toEqual([
    [0.25, 0.25],
    [0.75, 0.25],
    [0.25, 0.75],
    [0.75, 0.75],
  ]);
});

/** A white sheet at z = `depth` that covers all to the left of x = `edge`, seen from the origin. */
const halfSheet = (edge, depth) => ({
  type: 'triangle',
  vertices: [
    [edge, -1e3, depth],
    [edge, 1e3, depth],
    [-1e3, 0, depth],
  ],
  material: 'white',
});
const ahead = (camera, image, objects, more = {}) => ({
  camera: { eye: [0, 0, 0], target: [0, 0, 1], fov: 0.001, ...camera },
  image: { width: 1, height: 1, ...image },
  ambient: 1,
  materials: { white: { ka: 1 }, matte: { kd: 1 } },
  objects,
  ...more,
});

test('every pattern measures a covered share, and cells do it better than chance', () => {
  // A column of 200 pixels, each 0.01 wide at the sheet, and 30% covered.
  const column = (sampling) =>
    trace(ahead({ fov: 90 }, { height: 200, samples: 100, sampling }, [halfSheet(-0.002, 1)]));
  const error = (values) => Math.sqrt(mean(values.map((value) => (value - 0.3) ** 2)));
  expect(error(column('regular'))).toBeLessThan(1e-6);
  expect(error(column('stratified'))).toBeLessThan(1e-6);
  expect(mean(column('random'))).toBeCloseTo(0.3, 2);
  expect(error(column('random'))).toBeCloseTo(Math.sqrt((0.3 * 0.7) / 100), 2);
});

/** The share of the unit disk that lies left of x. */
const diskShare = (x) => 0.5 + (Math.asin(x) + x * Math.sqrt(1 - x * x)) / Math.PI;

test.each([-0.6, 0, 0.3])('a lens blurs an edge over a disk of the size that similar triangles give (%d)', (share) => {
  const camera = { aperture: 0.2, focusDistance: 2 };
  expect(trace(ahead(camera, { samples: 2048 }, [halfSheet(share * 0.3, 5)]))[0]).toBeCloseTo(diskShare(share), 2);
});

test('what lies at the focus distance is sharp, in the corners too', () => {
  const picture = (aperture) =>
    trace(ahead({ fov: 90, aperture, target: [0, 0, 2] }, { width: 8, height: 8, samples: 9 }, [halfSheet(1.5, 2)]));
  expect(picture(0.5)).toEqual(picture(0));
  expect(mean(picture(0.5))).toBeCloseTo(7 / 8, 6);
});

test.each([-0.6, 0.3])('in a penumbra, the light is the share of the lamp that shows (%d)', (share) => {
  // The lamp is behind the eye, twice as far from the wall as the sheet is.
  const objects = [{ type: 'plane', normal: [0, 0, 1], d: 1, material: 'matte' }, halfSheet(share / 2, -4)];
  const scene = ahead({}, { samples: 2048 }, objects, { lights: [{ position: [0, 0, -9], intensity: 1, radius: 1 }] });
  expect(trace(scene, 'shadow')[0]).toBeCloseTo(1 - diskShare(share), 2);
});

test('samples gathered pass by pass end at the picture traced in one go, and then stop', async () => {
  const file = richScene(3, { samples: 21 });
  const program = programOf(file);
  const pool = new Pool(2, ({ onReply }) => ({
    post: ({ task }) => setImmediate(() => onReply({ answer: traceTile(program, task) })),
    stop() {},
  }));
  const counts = [];
  const frame = await new Promise((resolve, fail) => {
    const paint = (painted, { samples, final }) => counts.push(samples) && final && resolve(painted);
    new ProgressiveRender({ paint, fail, rank: () => 0 }).show({
      pool,
      ...requestFor({ scene: parse(file), buffer: 'color' }),
    });
  });
  expect(counts).toEqual([1, 2, 4, 8, 16, 21]);
  expectClose(frame.data, traceWhole(program, 'bytes').data, 0.02);
  expect(program.tracer.rays).toBe(2 * traceWhole(programOf(file)).rays);
});

test.each(Object.keys(buffers))('the page gathers samples for %s just if the tracer averages it', (buffer) => {
  const file = richScene(1);
  expect(samplesOf({ scene: parse(file), buffer })).toBe(programOf(file, buffer).buffer.averaged ? 3 : 1);
});
